// Thousands of guests take minutes to come in through the API, so one race does, and is copied.
import { createHmac, randomUUID } from 'node:crypto';

import { LIMITS, ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH } from '@under-par/protocol';

import { openRoom, type Ticket } from './entrance';
import { until } from './pace';
import type { Query, Site } from './site';

/** Each table after those that it points to, with the rows that belong to the only race. */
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

/** Fills an empty site with races that are under way and last an hour. */
export async function seedRaces(site: Site, races: number): Promise<Ticket[][]> {
  const { host, tickets } = await openRoom([site.nodes[0].url], LIMITS.maxCapSeconds);
  const [{ code, cookie }] = tickets as [Ticket];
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
  return [tickets, ...copies.map((copy) => ticketsOf(copy, cookieName, secret))];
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
function ticketsOf({ room, player, session }: Rows, cookieName: string, secret: string): Ticket[] {
  return session.map(({ token = '', userId }) => {
    const signature = createHmac('sha256', secret).update(token).digest('base64');
    return {
      code: room[0]?.code ?? '',
      playerId: player.find((one) => one.userId === userId)?.id ?? '',
      cookie: `${cookieName}=${encodeURIComponent(`${token}.${signature}`)}`,
    };
  });
}
