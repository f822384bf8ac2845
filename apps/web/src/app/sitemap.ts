import type { MetadataRoute } from 'next';

import { siteOrigin } from '@/features/shell/origin';

/** A test holds this to the routes, so that a new page is either listed or marked as not to be indexed. */
const PUBLIC_PAGES = [
  '/',
  '/play',
  '/race',
  '/race/now',
  '/tournament/new',
  '/daily',
  '/daily/medal',
  '/daily/calendar',
  '/learn',
  '/puzzles',
  '/how-to-play',
  '/how-to-play/first-deal',
  '/replays',
  '/solve',
  '/leaderboard',
  '/leaderboard/medal',
  '/leaderboard/rating',
  '/about',
  '/privacy',
];

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const origin = await siteOrigin();
  return origin ? PUBLIC_PAGES.map((path) => ({ url: new URL(path, origin).href })) : [];
}
