import { fork } from 'node:child_process';
import { once } from 'node:events';

import { RACE_TIMES } from '@under-par/protocol';
import { createStorage } from '@under-par/server/testing';

import type { Request } from './server-process';

export interface Server {
  readonly url: string;
  skipCountdown(): Promise<unknown>;
  /** In bytes, after collection. */
  heap(): Promise<number>;
  stop(): Promise<void>;
}

/** Starts a server on an empty database: the embedded one, or one in TEST_DATABASE_URL. */
export async function launchServer(): Promise<Server> {
  const storage = await createStorage();
  const child = fork(new URL('server-process.ts', import.meta.url), {
    execArgv: ['--expose-gc', '--import', 'tsx'],
    env: {
      ...process.env,
      ...storage.variables,
      PORT: '0',
      HOST: '127.0.0.1',
      LOG_LEVEL: 'error',
      RATE_LIMIT_SCALE: '1000',
    },
  });
  const exited = once(child, 'exit');
  const died = exited.then(() => Promise.reject(new Error('The server stopped')));
  const reply = async (): Promise<unknown> =>
    (await Promise.race([once(child, 'message'), died]))[0];
  const ask = (request: Request): Promise<unknown> => {
    child.send(request);
    return reply();
  };
  return {
    url: String(await reply()),
    skipCountdown: () => ask({ skipMs: RACE_TIMES.countdownMs }),
    heap: async () => Number(await ask('heap')),
    async stop() {
      child.send('stop' satisfies Request);
      await exited;
      await storage.remove();
    },
  };
}
