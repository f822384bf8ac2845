import { isMove, makeBoard } from '@under-par/engine';
import { numberedDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import { Practice } from './practice';

const { rules, deal, line, perfect } = numberedDeal('easy', 3);

/** A replay that takes an action each second. */
function against(actions: string, elapsed = () => 0) {
  const times = Array.from(actions, (_, index) => (index + 1) * 1000);
  const replay = { playerId: 'ann', name: 'Ann', rules, board: makeBoard(deal), actions, times };
  return new Practice(replay, elapsed);
}

test('the ghost’s sprint ends when it first clears', () => {
  const { ghost } = against(`${line}uu`);
  expect(ghost).toMatchObject({ best: perfect, timeMs: line.length * 1000 });
  expect(ghost.pace.at(-1)).toEqual([line.length * 1000, 0, perfect]);
});

test('a ghost that never cleared has the time of its best', () => {
  expect(against(`${line.slice(0, 2)}uu`).ghost).toMatchObject({ best: 33, timeMs: 2000 });
});

test('the player’s ends on clearing too, with their own time', () => {
  const practice = against('d', () => 42_000);
  for (const move of line) if (isMove(move)) practice.ask(move);
  practice.ask('undo');
  expect(practice.store.get()).toMatchObject({ locked: true, position: { line } });
  expect(practice.outcome).toEqual({ best: perfect, timeMs: 42_000 });
});

test('a run’s time stops when it is cleared or resigned', () => {
  let now = 5000;
  const [cleared, resigned] = [against('d', () => now), against('d', () => now)];
  expect(cleared.endMs).toBeUndefined();
  for (const move of line) if (isMove(move)) cleared.ask(move);
  now = 7000;
  resigned.resign();
  now = 60_000;
  expect([cleared.endMs, resigned.endMs]).toEqual([5000, 7000]);
});
