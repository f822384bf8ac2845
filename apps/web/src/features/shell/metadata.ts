import type { Metadata } from 'next';
import type { Messages } from 'next-intl';
import { getLocale, getTranslations } from 'next-intl/server';

type Page = keyof Messages['meta']['pages'];

/** A page's title and description, for its tab and for link previews. */
export async function pageMetadata(page: Page, previewTitle?: string): Promise<Metadata> {
  const t = await getTranslations('meta');
  const [title, description] = [t(`pages.${page}.title`), t(`pages.${page}.description`)];
  return {
    title: page === 'home' ? title : `${title} · Under Par`,
    description,
    openGraph: {
      type: 'website',
      siteName: 'Under Par',
      locale: await getLocale(),
      title: previewTitle ?? title,
      description,
      images: { url: '/preview.jpg', width: 1200, height: 630, alt: t('preview') },
    },
    twitter: { card: 'summary_large_image' },
  };
}
