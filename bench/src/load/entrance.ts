import { Client } from '@under-par/server/testing';

import { RACE_SIZE } from './pace';

/** What a racer needs to take their seat. */
export interface Ticket {
  readonly code: string;
  readonly playerId: string;
  readonly cookie: string;
}

/** Brings new guests in through the API, by the nodes in turn, and starts their first race. */
export async function openRoom(
  urls: readonly string[],
  capSeconds: number,
): Promise<{ host: Client; tickets: Ticket[] }> {
  const enter = (lane: number): Promise<Client> => Client.enter(urls[lane % urls.length] ?? '');
  const host = await enter(0);
  const { code } = await host.api.room.create.mutate({ level: 'easy', capSeconds });
  const clients = [host];
  while (clients.length < RACE_SIZE) {
    const guest = await enter(clients.length);
    await guest.api.room.join.mutate({ code });
    clients.push(guest);
  }
  await host.api.room.start.mutate({ code });
  const tickets: Ticket[] = clients.map(({ player, cookie }) => ({
    code,
    playerId: player.id,
    cookie,
  }));
  return { host, tickets };
}
