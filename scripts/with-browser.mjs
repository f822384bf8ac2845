// Runs pnpm with the product built and a browser at CHROME_PATH.
import { ensureBrowser } from './browser.mjs';
import { pnpm } from './run.mjs';
import { build } from './setup.mjs';

build();
process.env.CHROME_PATH = ensureBrowser();
pnpm(process.argv.slice(2));
