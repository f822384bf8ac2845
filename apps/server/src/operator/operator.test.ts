import { unwrap } from '@under-par/engine';
import { expect, test } from 'vitest';

import type { Order } from '../features/moderation';
import { readSettings } from '../platform/settings';
import { refusalOf } from '../testing/client';
import { useHoles } from '../testing/holes';
import { useWorld } from '../testing/world';
import { moderate } from './operator';

const world = useWorld();
const { score, wrongRankCounts } = useHoles(world);
const give = (order: Order) => moderate(readSettings(world.storage.variables), order);

test('a hidden name leaves the boards, and cannot be taken again', async () => {
  const guest = await world.guest();
  const { api, player } = guest;
  await score(guest, 1, 34);
  await api.player.rename.mutate({ name: 'Rude 100%' });
  const shown = async () => (await api.daily.leaderboard.query({ hole: 1 })).me?.name;
  expect(unwrap(await give({ task: 'find', text: 'E 100%' }))).toMatchObject({
    players: [{ id: player.id }],
  });
  expect(unwrap(await give({ task: 'find', text: 'Rude%' }))).toEqual({ players: [] });

  await give({ task: 'act', kind: 'name', id: player.id, undo: false });
  await give({ task: 'act', kind: 'name', id: player.id, undo: false });
  expect(await shown()).toBe('???');
  expect(await refusalOf(api.player.rename.mutate({ name: 'RÜDE 100%' }))).toBe(
    '400 name-not-allowed',
  );
  await give({ task: 'act', kind: 'name', id: player.id, undo: true });
  expect(await shown()).toBe('Rude 100%');
});

test('a hidden result leaves every board and has no replay, until it is shown again', async () => {
  const [cheat, honest] = [await world.guest(), await world.guest()];
  const { attempt } = await score(cheat, 2, 'perfect');
  await score(honest, 2, 30);
  const state = async () => [
    (await honest.api.daily.leaderboard.query({ hole: 2 })).me?.place,
    (await honest.api.daily.leaderboard.query({ kind: 'perfects' })).players,
    (await refusalOf(honest.api.replay.get.query({ id: attempt.id }))) === 'not refused',
  ];

  await give({ task: 'act', kind: 'result', id: attempt.id, undo: false });
  expect(await state()).toEqual([1, 0, false]);
  await world.server.stop();
  await give({ task: 'act', kind: 'result', id: attempt.id, undo: true });
  world.server = await world.launch({ PORT: new URL(world.server.url).port });
  expect(await state()).toEqual([2, 1, true]);
  expect(await wrongRankCounts()).toEqual([]);
});

test('unknown ids and a folder with no database are named', async () => {
  expect(await give({ task: 'act', kind: 'name', id: 'x', undo: false })).toMatchObject({
    code: 'unknown-player',
  });
  expect(await give({ task: 'act', kind: 'result', id: 'x', undo: false })).toMatchObject({
    code: 'unknown-attempt',
  });
  const elsewhere = readSettings({ DATA_DIR: `${world.storage.variables.DATA_DIR}/empty` });
  await expect(moderate(elsewhere, { task: 'find', text: 'x' })).rejects.toThrow(
    'holds no database',
  );
});
