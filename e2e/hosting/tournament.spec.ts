// A tournament's holes on the real clock, while its nodes are killed.
import { setTimeout as sleep } from 'node:timers/promises';

import { expect } from '@playwright/test';
import { LIMITS } from '@under-par/protocol';
import { refusalOf } from '@under-par/server/testing';

import { test } from './fixtures';

const HOLE_MS = LIMITS.minHoleSeconds * 1000;

test('holes keep their times on the node that is left, and one with no node is void', async ({
  cluster,
  guest,
}) => {
  const [first, second] = [cluster.nodes[0]!, cluster.nodes[1]!];
  const [ann, bo] = [await guest(first), await guest(second)];
  const began = Date.now();
  const at = (holes: number) => new Date(began + holes * HOLE_MS).toISOString();
  const until = (holes: number) => sleep(Math.max(0, Date.parse(at(holes)) - Date.now()));
  const windows = [
    [0, 1],
    [1, 2],
    [2, 3],
    [3, 30],
  ] as const;
  const holes = windows.map(([opens, closes]) => ({ opensAt: at(opens), closesAt: at(closes) }));
  const { id } = await ann.api.tournament.create.mutate({ name: 'Cup', level: 'easy', holes });
  await bo.api.tournament.join.mutate({ id });
  await bo.emit('tournament:watch', { id });
  await ann.play(await ann.api.tournament.start.mutate({ id, hole: 1 }), 'd');

  await first.stop('SIGKILL');
  await until(1);
  // Nobody asks, so this close is the other node's own doing.
  await expect.poll(() => bo.heard('tournament:news').at(-1)?.holes[0]?.played).toBe(1);
  await bo.play(await bo.api.tournament.start.mutate({ id, hole: 2 }), 'd');

  await second.stop('SIGKILL');
  await until(3);
  await Promise.all([first.start(), second.start()]);
  for (const { api } of [ann, bo]) {
    expect(await api.tournament.get.query({ id })).toMatchObject({
      me: { points: 100 },
      holes: [{ played: 1 }, { played: 1 }, { void: 'missed' }, { void: null }],
    });
    expect(await refusalOf(api.tournament.start.mutate({ id, hole: 3 }))).toBe('409 hole-over');
    expect(await api.tournament.start.mutate({ id, hole: 4 })).toMatchObject({ final: false });
  }
});
