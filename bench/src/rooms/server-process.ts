// The server under test. It has a process of its own, so that its heap holds no client.
import { setTimeout as sleep } from 'node:timers/promises';

import { readSettings, startServer } from '@under-par/server';

export type Request = { readonly skipMs: number } | 'heap' | 'stop';

let skippedMs = 0;
const server = await startServer(readSettings(process.env), {
  clock: { now: () => new Date(Date.now() + skippedMs) },
  onCrash: (error) => {
    throw error;
  },
});

async function heapAfterCollection(): Promise<number> {
  if (!gc) throw new Error('The server needs --expose-gc');
  // Closed sockets and finalizers let go over several turns of the event loop.
  for (let round = 0; round < 5; round++) {
    await sleep(400);
    gc();
  }
  return process.memoryUsage().heapUsed;
}

async function answer(request: Request): Promise<void> {
  if (request === 'stop') {
    await server.stop();
    process.exit();
  }
  if (request === 'heap') process.send?.(await heapAfterCollection());
  else process.send?.((skippedMs += request.skipMs));
}

process.on('message', (request: Request) => void answer(request));
process.on('disconnect', () => void answer('stop'));
process.send?.(server.url);
