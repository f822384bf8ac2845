/** The pages that open with no network, each stored in every language. */
export const OFFLINE_PAGES = ['/', '/play', '/review', '/how-to-play', '/how-to-play/first-deal'];

/** What any other page becomes with no network. */
export const FALLBACK_PAGE = '/offline';
