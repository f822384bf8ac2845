import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { installFromDebian, onPath } from './programs.mjs';
import { pnpm } from './run.mjs';

/** The headless shell comes first, because it makes the tests a quarter faster. */
const NAMES = [
  'chromium-headless-shell',
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
    const folder = process.env[name];
    return folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [];
  }),
];

/**
 * Finds a browser for Playwright: an installed Chrome or Chromium, else Debian's, else its own.
 * @returns {string} Its path, or nothing for Playwright's own.
 */
export function ensureBrowser() {
  const path = findBrowser() ?? (installDebianChromium() ? findBrowser() : undefined);
  if (path) return path;
  console.error("No Chrome or Chromium is installed. Fetching Playwright's…");
  pnpm(['--dir', 'e2e', 'exec', 'playwright', 'install', 'chromium']);
  return '';
}

function findBrowser() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  // Ubuntu's chromium-browser can be a stub that only asks for a snap.
  const works = (/** @type {string} */ path) => spawnSync(path, ['--version']).status === 0;
  return onPath(NAMES).find(works) ?? PLACES.find(existsSync);
}

function installDebianChromium() {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  if (!/^ID=debian$/m.test(release)) return false;
  return installFromDebian(['chromium-headless-shell', 'fonts-liberation']);
}
