/** The server hands it to the web app with a request, and gets it back on the calls made for that. */
export const VISITOR_HEADER = 'x-under-par-visitor';
