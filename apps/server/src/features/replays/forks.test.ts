import { makeBoard, parseBoard, startPosition, unwrap } from '@under-par/engine';
import { beforeEach, expect, test } from 'vitest';

import { refusalOf } from '../../testing/client';
import { useHoles } from '../../testing/holes';
import { upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';
import { countMoves } from './forks';

const world = useWorld();
const { tee, score, next } = useHoles(world);

beforeEach(() => next('day'));

test('lines that meet again are merged, and a forced move is no choice', () => {
  const deal = unwrap(parseBoard('Talon: 5C 9D\nFoundations: 5H\n6H\n4C\n8D\nTD\n\n\n\n'));
  const ways = countMoves(startPosition('classic', deal), ['1d2d3', '2d1d4', '1d2d4']);
  expect(ways.map(({ line, move, players }) => `${line.length} ${move} ${players}`)).toEqual([
    '0 1 2',
    '2 2 2',
    '4 3 1',
    '0 2 1',
    '2 1 1',
    '4 4 2',
  ]);
  expect(ways[2]!.position).toBe(ways[5]!.position);
});

test('each final line is counted once, however many ask at once', async () => {
  const [ace, second, drawer, playing] = await Promise.all([1, 2, 3, 4].map(() => world.guest()));
  const { attempt, deal, line, perfect, day } = await score(ace!, 1, 'perfect');
  const forks = () => ace!.api.replay.forks.query({ day, hole: 1 });
  expect(await forks()).toMatchObject({
    board: makeBoard(deal),
    perfect,
    players: 1,
    own: { replayId: attempt.id, line },
  });

  await score(second!, 1, 30);
  // This one follows the perfect line up to its first play, and draws instead.
  const sound = upToPlay(line, 1).slice(0, -1);
  const drawn = await drawer!.play((await tee(drawer!, 1)).attempt, `${sound}d`);
  await drawer!.api.daily.sign.mutate({ attemptId: drawn.id });
  await playing!.play((await tee(playing!, 1)).attempt, upToPlay(line, 3));

  for (const { players, crossroads } of await Promise.all([forks(), forks(), forks()])) {
    expect(players).toBe(3);
    expect(crossroads).toContainEqual({ line: sound, counts: { [line[sound.length]!]: 2, d: 1 } });
  }
});

test('a line keeps its last draws, although its player went back before signing', async () => {
  const player = await world.guest();
  const { attempt, line, day } = await tee(player, 1);
  const sound = upToPlay(line, 2).slice(0, -1);
  const passedOver = `${sound}d`;
  await player.play(attempt, passedOver + 'u'.repeat(passedOver.length));
  await player.api.daily.sign.mutate({ attemptId: attempt.id });
  const { own, crossroads } = await player.api.replay.forks.query({ day, hole: 1 });
  expect(own?.line).toBe(passedOver);
  expect(crossroads).toContainEqual({ line: sound, counts: { d: 1 } });
});

test('attempts are merged as the day closes, with nobody asking', async () => {
  const player = await world.guest();
  const { attempt, line, day } = await tee(player, 2);
  await player.play(attempt, upToPlay(line, 3));
  await next('day');
  const where = { holeId: `${day}/2` };
  await expect
    .poll(() => world.server.db.moveCount.count({ where }), { timeout: 20_000 })
    .not.toBe(0);
  const forks = await world.stranger().api.replay.forks.query({ day, hole: 2 });
  expect(forks).toMatchObject({ players: 1, own: null });
});

test('a hole that nobody played is closed until its day ends, and then empty', async () => {
  const { day } = await tee(await world.guest(), 1);
  const forks = () => world.stranger().api.replay.forks.query({ day, hole: 3 });
  expect(await refusalOf(forks())).toBe('403 replay-closed');
  await next('day');
  expect(await forks()).toMatchObject({ players: 0, crossroads: [], own: null });
});
