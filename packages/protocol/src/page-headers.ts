// What the server adds to a request that it passes on to the web app.

/**
 * The web app sends it back on its API calls, so that rate limits count them against the visitor.
 */
export const VISITOR_HEADER = 'x-under-par-visitor';

/** What an inline script must carry for the Content-Security-Policy to let it run. */
export const NONCE_HEADER = 'x-under-par-nonce';
