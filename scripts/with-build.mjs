// Runs pnpm with the product built.
import { pnpm } from './run.mjs';
import { build } from './setup.mjs';

build();
pnpm(process.argv.slice(2));
