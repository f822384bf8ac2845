/** The pages that open with no network, each stored in every language. */
export const OFFLINE_PAGES = [
  '/',
  '/play',
  '/learn',
  '/puzzles',
  '/review',
  '/solve',
  '/how-to-play',
  '/how-to-play/first-deal',
];

/** Served offline in place of any other page, at that page's own address. */
export const FALLBACK_PAGE = '/offline';

/** A proxy reports a dead server as 502 or above. A 500 comes from a running one. */
export function isServerDown({ status }: Response): boolean {
  return status > 500;
}
