import { fork } from 'node:child_process';
import { once } from 'node:events';

import { RACE_TIMES } from '@under-par/protocol';
import { Client, createStorage } from '@under-par/server/testing';

import type { Request } from './server-process';

const ROOMS_AT_ONCE = 20;
const FIRST_ROOMS = 200;
const ROOMS = 1000;

/** Measures the server's heap as rooms come and go. */
export async function measureHeap(): Promise<void> {
  const server = await launchServer();
  try {
    const runRooms = await enterPlayers(server);
    const report = async (when: string): Promise<number> => {
      const bytes = await server.heap();
      console.log(`Heap after collection, ${when}: ${(bytes / 1e6).toFixed(2)} MB`);
      return bytes;
    };
    await report('before any room');
    // The first rooms load and compile code, which stays.
    await runRooms(FIRST_ROOMS);
    const level = await report(`after the first ${FIRST_ROOMS}`);
    await runRooms(ROOMS / 2);
    await report(`after ${ROOMS / 2} more`);
    await runRooms(ROOMS / 2);
    const ratio = (await report(`after ${ROOMS} more`)) / level;
    console.log(`${ROOMS} rooms leave it at ${ratio.toFixed(3)} of its level`);
  } finally {
    await server.stop();
  }
}

/** Pairs of players who open rooms, race in them and go, each time on new sockets. */
async function enterPlayers(server: Server): Promise<(rooms: number) => Promise<void>> {
  const pairs: [Client, Client][] = [];
  while (pairs.length < ROOMS_AT_ONCE) {
    pairs.push([await Client.enter(server.url), await Client.enter(server.url)]);
  }
  return async (rooms) => {
    for (let done = 0; done < rooms; done += ROOMS_AT_ONCE) {
      const races = await Promise.all(
        pairs.map(([host, guest]) => open(host.again(), guest.again())),
      );
      await server.skipCountdown();
      await Promise.all(races.map((race) => race()));
    }
  };
}

/** Takes a room to its countdown, and gives the function that plays it out. */
async function open(host: Client, guest: Client): Promise<() => Promise<void>> {
  const { code } = await host.api.room.create.mutate({ level: 'easy' });
  await guest.api.room.join.mutate({ code });
  await host.api.room.start.mutate({ code });
  return async () => {
    await Promise.all(
      [host, guest].map(async (client) => {
        const answer = await client.watch(code);
        const attempt = answer.ok ? answer.room.attempt : null;
        if (!attempt) throw new Error('A racer has no seat');
        for (const column of '1234567') if ((await client.act(attempt, column)).ok) break;
        await client.emit('room:react', { code, reaction: 'handshake' });
        await client.api.attempt.resign.mutate({ attemptId: attempt.id });
        client.close();
      }),
    );
  };
}

interface Server {
  readonly url: string;
  skipCountdown(): Promise<unknown>;
  /** In bytes, after collection. */
  heap(): Promise<number>;
  stop(): Promise<void>;
}

/** Starts a server on an empty database: the embedded one, or one in TEST_DATABASE_URL. */
async function launchServer(): Promise<Server> {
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
