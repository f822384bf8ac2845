import { DRAW, parseBoard, unwrap } from '@under-par/engine';
import { expect, test, vi } from 'vitest';

import { inlineCoach } from '@/features/coach/testing';

import { newGame, recordOf, withHelp, withStep } from './game';
import { commonestMistake, countedGames, judgedGames, judgeGames } from './strokes-history';

// The 6 clears the table at once. After a draw it never goes.
const deal = unwrap(parseBoard('Talon: KC KD\nFoundations: 5H\n6S\n\n\n\n\n\n\n'));

function record(number: number, actions: string, isHelped = false) {
  const fresh = newGame({ mode: 'hard', number, deal, perfect: -2 }, number);
  return recordOf(withStep(isHelped ? withHelp(fresh, 0) : fresh, { actions, future: '' }, number));
}

test('only games that were played to their end without help count, in order', () => {
  const records = [record(4, 'dd'), record(3, DRAW), record(2, '1', true), record(1, '1')];
  expect(countedGames(records, 'hard').map(({ line }) => line)).toEqual(['1', 'dd']);
  expect(countedGames(records, 'easy')).toEqual([]);
});

test('the last 20 are shown', () => {
  const records = Array.from({ length: 25 }, (_, index) => record(index + 1, '1'));
  const ids = countedGames(records, 'hard').map(({ id }) => id);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([20, '6 1', '25 1']);
});

test('each game is judged once, and its mistakes are sorted into kinds', async () => {
  const games = countedGames([record(1, '1'), record(2, 'dd'), record(3, 'dd')], 'hard');
  const coach = vi.fn(inlineCoach());
  for (const times of [1, 2]) {
    await judgeGames(games, coach as never, new AbortController().signal);
    expect(coach, `after ${times}`).toHaveBeenCalledTimes(3);
  }
  expect(judgedGames.get().map(({ lost }) => lost)).toEqual([0, 3, 3]);
  expect(commonestMistake(judgedGames.get())).toEqual({ tip: 'look', count: 2 });
  expect(commonestMistake([])).toBeUndefined();
});
