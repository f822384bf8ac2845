import { createHmac, randomUUID } from 'node:crypto';

import { LIMITS, ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH } from '@under-par/protocol';
import { Client } from '@under-par/server/testing';

import { RACE_SIZE, until } from './pacer';
import type { Query, Site } from './site';

/** What a racer needs to connect to their race. */
export interface RacerLogin {
  readonly code: string;
  readonly playerId: string;
  readonly cookie: string;
}

/** Brings new guests in through the API, by the nodes in turn, and starts their first race. */
export async function startRace(
  urls: readonly string[],
  capSeconds: number,
): Promise<{ host: Client; logins: RacerLogin[] }> {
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
  const logins: RacerLogin[] = clients.map(({ player, cookie }) => ({
    code,
    playerId: player.id,
    cookie,
  }));
  return { host, logins };
}

/** The tables to copy, in the order of their foreign keys, each with the race's rows. */
const TABLES = {
  user: 'true',
  session: 'true',
  player: 'id IN (SELECT "playerId" FROM seat)',
  deal: 'id IN (SELECT "dealId" FROM race)',
  room: 'true',
  member: 'true',
  race: 'true',
  attempt: 'true',
  seat: 'true',
};
const UNIQUE_COLUMNS = ['id', 'email', 'token'];

type Rows = Record<keyof typeof TABLES, Record<string, string>[]>;

/**
 * Fills an empty site with races that are under way and last an hour. Thousands of guests would
 * take minutes to enter through the API, so one race does, and its rows are copied.
 */
export async function seedRaces(site: Site, races: number): Promise<RacerLogin[][]> {
  const { host, logins } = await startRace([site.nodes[0].url], LIMITS.maxCapSeconds);
  const [{ code, cookie }] = logins as [RacerLogin];
  await until('"go"', async () => (await host.api.room.get.query({ code })).phase === 'running');

  const copies = await site.withDatabase(async (query) => {
    const model = await readRows(query);
    const copies = Array.from({ length: races - 1 }, (_, index) => copyOf(model, codeOf(index)));
    for (const table of Object.keys(TABLES) as (keyof Rows)[]) {
      await query(
        `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(null::"${table}", $1::text::json)`,
        [JSON.stringify(copies.flatMap((copy) => copy[table]))],
      );
    }
    return copies;
  });

  const [node] = site.nodes;
  if (node.product.child.killed) await node.start();

  const cookieName = cookie.slice(0, cookie.indexOf('='));
  const secret = node.variables.AUTH_SECRET ?? '';
  return [logins, ...copies.map((copy) => loginsOf(copy, cookieName, secret))];
}

async function readRows(query: Query): Promise<Rows> {
  const tables = Object.entries(TABLES).map(
    ([table, which]) => `(SELECT json_agg(t) FROM "${table}" t WHERE ${which}) AS "${table}"`,
  );
  const [rows] = (await query<Rows>(`SELECT ${tables.join()}`)) as [Rows];
  return rows;
}

function copyOf(model: Rows, code: string): Rows {
  const fresh = new Map<unknown, string>([[model.room[0]?.code, code]]);
  for (const row of Object.values(model).flat()) {
    for (const column of UNIQUE_COLUMNS) if (column in row) fresh.set(row[column], randomUUID());
  }
  return JSON.parse(
    JSON.stringify(model, (_, value: unknown) => fresh.get(value) ?? value),
  ) as Rows;
}

function codeOf(index: number): string {
  const digits = index.toString(16).padStart(ROOM_CODE_LENGTH, '0');
  return digits.replace(/./g, (digit) => ROOM_CODE_ALPHABET.charAt(parseInt(digit, 16)));
}

/** The cookies are signed as the auth library signs them. */
function loginsOf(
  { room, player, session }: Rows,
  cookieName: string,
  secret: string,
): RacerLogin[] {
  return session.map(({ token = '', userId }) => {
    const signature = createHmac('sha256', secret).update(token).digest('base64');
    return {
      code: room[0]?.code ?? '',
      playerId: player.find((one) => one.userId === userId)?.id ?? '',
      cookie: `${cookieName}=${encodeURIComponent(`${token}.${signature}`)}`,
    };
  });
}
