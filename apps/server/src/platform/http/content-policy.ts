// The values of the Content-Security-Policy header.

type Directives = Readonly<Record<string, string>>;

const DENY_ALL: Directives = {
  'default-src': "'none'",
  'base-uri': "'none'",
  'form-action': "'none'",
  'frame-ancestors': "'none'",
};

/** For responses that are data: if a browser is tricked into opening one, nothing in it runs. */
export const DATA_POLICY = policy({});

/** A worker obeys the policy that came with its script, and not its page's. */
export const WORKER_POLICY = policy({
  'script-src': "'self' 'wasm-unsafe-eval'",
  'connect-src': "'self'",
});

/** Only scripts that carry this response's nonce run, and those that they load. */
export function pagePolicy(nonce: string, { hotReload }: { hotReload: boolean }): string {
  // React's debugging needs `eval`, and hot reload writes style elements.
  const compiling = hotReload ? "'unsafe-eval'" : "'wasm-unsafe-eval'";
  return policy({
    'script-src': `'nonce-${nonce}' 'strict-dynamic' ${compiling}`,
    'style-src': hotReload ? "'self' 'unsafe-inline'" : "'self'",
    // React positions cards with style attributes, which a nonce cannot cover.
    'style-src-attr': "'unsafe-inline'",
    'img-src': "'self' data:",
    'font-src': "'self'",
    'connect-src': "'self'",
    'worker-src': "'self'",
    'manifest-src': "'self'",
    'form-action': "'self'",
  });
}

function policy(allowed: Directives): string {
  return Object.entries({ ...DENY_ALL, ...allowed })
    .map((directive) => directive.join(' '))
    .join('; ');
}
