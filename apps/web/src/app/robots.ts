import type { MetadataRoute } from 'next';

import { siteOrigin } from '@/features/shell/origin';

/** Private pages are not named here: a crawler must fetch one to learn that it is not to be listed. */
export default async function robots(): Promise<MetadataRoute.Robots> {
  const origin = await siteOrigin();
  return {
    rules: { userAgent: '*', disallow: '/api/' },
    sitemap: origin ? new URL('/sitemap.xml', origin).href : undefined,
  };
}
