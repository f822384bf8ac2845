// Plays in real Firefox and WebKit. Any arguments go to Playwright's runner.
import { ensureBrowser } from './browser.mjs';
import { installFromDebian, onPath } from './programs.mjs';
import { pnpm } from './run.mjs';
import { build } from './setup.mjs';

/** Each of Debian's packages, and the names that its program goes by. */
const NEEDS = {
  'firefox-esr': ['firefox-esr', 'firefox'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['Xvfb'],
};

const missing = Object.entries(NEEDS).flatMap(([name, programs]) =>
  onPath(programs).length === 0 ? [name] : [],
);
if (missing.length > 0 && !installFromDebian([...missing, 'fonts-liberation'])) {
  console.error(`These tests need Linux, with these of Debian's packages: ${missing.join(' ')}`);
  process.exit(2);
}

build();
process.env.CHROME_PATH = ensureBrowser();
process.env.FIREFOX_PATH ??= onPath(NEEDS['firefox-esr'])[0];
pnpm(['--dir', 'e2e', 'test:browsers', ...process.argv.slice(2)]);
