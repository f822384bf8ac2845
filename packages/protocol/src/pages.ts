// What the server and the web app agree on, so that the server can keep pages and share them.

/**
 * Given only to a live page. The web app sends it back on its API calls, so that rate limits count
 * them against the visitor.
 */
export const VISITOR_HEADER = 'x-under-par-visitor';

/** What an inline script must carry for the Content-Security-Policy to let it run. */
export const NONCE_HEADER = 'x-under-par-nonce';

/**
 * A `shared` page is the same for everyone who reads its language. A `live` page and a `picture`
 * show what the API says now, and only they may call it while they are rendered.
 */
export type PageKind = 'shared' | 'live' | 'picture';

export function kindOfPage(address: string): PageKind {
  if (/^\/(replay\/[^/?]+\/picture|daily\/[^/?]+\/card\/[^/?]+)(\?|$)/.test(address)) {
    return 'picture';
  }
  return /^\/(replay\/|daily\?(.*&)?by=)/.test(address) ? 'live' : 'shared';
}

/** The address that is rendered for this one. All rooms have one page, which reads its own code. */
export function renderedAddress(address: string): string {
  return address.replace(/^\/race\/(?!now(\?|$))[^/?]+(?=\?|$)/, '/race/-');
}
