// The server's entry under `npm run dev`, which runs Next beside it and passes its address.
import { parseArgs } from 'node:util';

import { readSettings } from './platform/settings';
import { StartError } from './platform/start-error';
import { startServer } from './server';

const { pages, lan } = parseArgs({
  options: { pages: { type: 'string', default: '' }, lan: { type: 'boolean' } },
}).values;

try {
  const server = await startServer(readSettings(process.env), {
    lan,
    startPages: () => ({ url: Promise.resolve(pages), stop: () => undefined }),
    onCrash: (error) => {
      throw error;
    },
  });
  console.log(`Under Par reloads as you edit. Open ${server.url}`);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void server.stop().finally(() => process.exit()));
  }
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
