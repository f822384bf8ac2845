import type { MetadataRoute } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const t = await getTranslations('meta.pages.home');
  return {
    id: '/',
    name: 'Under Par',
    short_name: 'Under Par',
    description: t('description'),
    lang: await getLocale(),
    start_url: '/',
    scope: '/',
    display: 'standalone',
    categories: ['games'],
    background_color: '#134634',
    theme_color: '#134634',
    icons: [
      { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}
