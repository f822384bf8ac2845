// The first release had fewer foreign keys. These add to its data what it could leave without them.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { expect, test } from 'vitest';

import { backUp, restore } from '../../operator/operator';
import { readSettings } from '../../platform/settings';
import { useWorld } from '../world';

const world = useWorld();

const OWNER = 'a06bab8f-58f4-47eb-aa9a-bde77b1f87d7';
const ROOM = '7aebb194-597b-460c-85f9-47e85852d6d9';
const AT = '2030-06-12T10:00:00';

const guest = (id: string, mergedInto: string) => ({
  id,
  mergedInto,
  name: '',
  bot: false,
  createdAt: AT,
  seenAt: AT,
});

/** Restores the release's backup, with more rows at the head of some of its tables. */
async function restoreWith(added: Record<string, object[]>, edit = (text: string) => text) {
  let text = await readFile(new URL('database-1.jsonl', import.meta.url), 'utf8');
  for (const [table, rows] of Object.entries(added)) {
    const head = `["table","${table}"]\n`;
    text = text
      .replace(head, head + rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
      .replace(/(?<=\["end",)\d+/, (count) => String(Number(count) + rows.length));
  }
  const path = join(world.storage.variables.DATA_DIR, 'edited.jsonl');
  await writeFile(path, edit(text));
  await restoreFrom(path);
}

async function restoreFrom(path: string) {
  await world.server.stop();
  await restore(readSettings(world.storage.variables), path, true);
  world.server = await world.launch();
}

test('rows that pointed at nothing are mended, and the rest stay', async () => {
  await restoreWith({
    player: [guest('lost', 'purged'), guest('merged', OWNER)],
    bot_turn: [{ attemptId: 'purged', strength: 'pro', dueAt: '2099-01-01', plan: '', seq: 0 }],
    removal: [
      { roomId: ROOM, playerId: 'purged' },
      { roomId: ROOM, playerId: 'merged' },
    ],
  });
  const { db } = world.server;
  const { profile } = world.stranger().api.player;
  expect(await profile.query({ playerId: 'merged' })).toMatchObject({ name: 'Owner' });
  await expect(profile.query({ playerId: 'lost' })).rejects.toThrow('unknown-player');
  expect(await db.botTurn.count()).toBe(0);
  expect(await db.removal.findMany()).toMatchObject([{ playerId: 'merged' }]);
  expect(await db.standing.count({ where: { attemptId: { not: null } } })).toBe(4);
});

test('a race that was under way goes on announcing to its room', async () => {
  await restoreWith({}, (text) =>
    text.replace(/(?<="endsAt":"[^"]+","dueAt":null,"settledAt":)"[^"]+"/, 'null'),
  );
  const race = await world.server.db.race.findFirstOrThrow({
    include: { seats: { include: { attempt: true } } },
  });
  const channel = '3793MR';
  expect(race).toMatchObject({
    channel,
    seats: [{ attempt: { channel } }, { attempt: { channel } }],
  });
});

test('a backup that lists merged guests long before their player can be restored', async () => {
  await restoreWith({
    player: Array.from({ length: 1001 }, (_, index) => guest(`guest ${index}`, OWNER)),
  });
  const path = join(world.storage.variables.DATA_DIR, 'new.backup');
  await backUp(readSettings(world.storage.variables), path, false);
  await restoreFrom(path);
  expect(await world.server.db.player.count({ where: { mergedInto: OWNER } })).toBe(1001);
});
