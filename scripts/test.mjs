import { ensureBrowser } from './browser.mjs';
import { pnpm } from './run.mjs';
import { build } from './setup.mjs';

build();
process.env.CHROME_PATH = ensureBrowser();
pnpm(['exec', 'vitest', 'run']);
pnpm(['--dir', 'e2e', 'exec', 'playwright', 'test']);
console.log('The longest browser tests have a command of their own: npm run test:long');
