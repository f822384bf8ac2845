import { Client } from '@under-par/server/testing';

import { launchServer, type Server } from './server';

const ROOMS_AT_ONCE = 20;
const FIRST_ROOMS = 200;
const ROOMS = 1000;

/** Weighs the server's heap as rooms come and go. */
export async function measureHeap(): Promise<void> {
  const server = await launchServer();
  try {
    const comeAndGo = await gatherPlayers(server);
    const weigh = async (when: string): Promise<number> => {
      const bytes = await server.heap();
      console.log(`Heap after collection, ${when}: ${(bytes / 1e6).toFixed(2)} MB`);
      return bytes;
    };
    await weigh('before any room');
    // The first rooms load and compile code, which stays.
    await comeAndGo(FIRST_ROOMS);
    const level = await weigh(`after the first ${FIRST_ROOMS}`);
    await comeAndGo(ROOMS / 2);
    await weigh(`after ${ROOMS / 2} more`);
    await comeAndGo(ROOMS / 2);
    const ratio = (await weigh(`after ${ROOMS} more`)) / level;
    console.log(`${ROOMS} rooms leave it at ${ratio.toFixed(3)} of its level`);
  } finally {
    await server.stop();
  }
}

/** Pairs of players who open rooms, race in them and go, each time on new sockets. */
async function gatherPlayers(server: Server): Promise<(rooms: number) => Promise<void>> {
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
