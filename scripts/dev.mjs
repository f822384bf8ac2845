// Runs Next and the server side by side, each reloading as its source changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { join } from 'node:path';

import { pnpm, ROOT, stopWithParent, toolEnvironment } from './run.mjs';
import { install } from './setup.mjs';

stopWithParent();
install();
pnpm(['exec', 'turbo', 'run', 'generate', '--output-logs=errors-only']);

const port = String(await freePort());
const children = [
  start('apps/web', 'next/dist/bin/next', ['dev', '--hostname', '127.0.0.1', '--port', port]),
  start('apps/server', 'tsx/cli', [
    ...['watch', '--clear-screen=false', 'src/dev.ts'],
    ...['--pages', `http://127.0.0.1:${port}`, ...process.argv.slice(2)],
  ]),
];

function stop() {
  for (const child of children) child.kill();
}
for (const child of children) child.on('exit', stop);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);

/**
 * @param {string} app
 * @param {string} tool
 * @param {string[]} args
 * @returns {import('node:child_process').ChildProcess}
 */
function start(app, tool, args) {
  const cwd = join(ROOT, app);
  const script = createRequire(join(cwd, 'package.json')).resolve(tool);
  return spawn(process.execPath, [script, ...args], {
    cwd,
    env: { ...toolEnvironment(), API_URL: `http://localhost:${process.env.PORT ?? '3000'}` },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return address.port;
}
