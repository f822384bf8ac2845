// What the server adds to a request that it passes on to the web app.

/** It comes back on the calls made for that request, so that limits count them as the visitor's. */
export const VISITOR_HEADER = 'x-under-par-visitor';

/** What an inline script must carry for the Content-Security-Policy to let it run. */
export const NONCE_HEADER = 'x-under-par-nonce';
