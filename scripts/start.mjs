import { pathToFileURL } from 'node:url';

import { stopWithParent } from './run.mjs';
import { build, COMMAND } from './setup.mjs';

stopWithParent();
build();
process.argv.splice(1, 1, COMMAND, 'serve');
await import(pathToFileURL(COMMAND).href);
