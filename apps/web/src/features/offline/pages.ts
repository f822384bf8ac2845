/** The pages that open with no network, each stored in every language. */
export const OFFLINE_PAGES = [
  '/',
  '/play',
  '/review',
  '/solve',
  '/how-to-play',
  '/how-to-play/first-deal',
];

/** What stands in for any other page, at that page's own address. */
export const FALLBACK_PAGE = '/offline';

/** A proxy says so with 502 and up. A 500 is the server's own answer. */
export function isServerDown({ status }: Response): boolean {
  return status > 500;
}
