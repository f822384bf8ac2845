/** A name for loopback that browsers treat as insecure, like a machine on a home network. */
export const PLAIN_HOST = 'golf.test';

const { CHROME_PATH = '' } = process.env;

export const LAUNCH_OPTIONS = {
  // `npm test` finds a browser and sets this. Without it, Playwright uses its own.
  executablePath: CHROME_PATH === '' ? undefined : CHROME_PATH,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    // Without this, a machine with no graphics card emulates one.
    '--disable-gpu',
    '--disable-software-rasterizer',
    '--disable-sync',
    '--no-first-run',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  ],
};
