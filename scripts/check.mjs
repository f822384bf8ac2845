import { pnpm } from './run.mjs';
import { install } from './setup.mjs';

install();
pnpm(['exec', 'turbo', 'run', 'typecheck', '--concurrency=2', '--output-logs=errors-only']);
pnpm(['exec', 'tsc', '--project', 'scripts']);
pnpm(['exec', 'eslint', '--max-warnings=0', '.']);
pnpm(['exec', 'prettier', '--check', '.']);
pnpm(['exec', 'knip']);
