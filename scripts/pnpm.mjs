// `npm run pnpm -- ARGS` runs the pinned pnpm in a workspace that is installed.
import { pnpm } from './run.mjs';
import { install } from './setup.mjs';

const args = process.argv.slice(2);
// These commands update the lockfile, so they must work while it is out of date.
if (!args.some((arg) => ['install', 'add', 'remove', 'update'].includes(arg))) install();
pnpm(args);
