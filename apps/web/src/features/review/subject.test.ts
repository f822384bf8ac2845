import { numberedDeal } from '@under-par/solver';
import { expect, test } from 'vitest';

import { newGame, withHelp, withStep } from '@/features/solo/game';

import { subjectOfGame } from './subject';

const fresh = newGame({ mode: 'easy', number: 1, ...numberedDeal('easy', 1) }, 0);
const played = withStep({ ...fresh, playedMs: 500 }, { actions: 'ddu', future: 'd' }, 0);

test('a solo game becomes a log with a time for each action, and its help counted in actions', () => {
  const game = withStep({ ...withHelp(played, 0), playedMs: 900 }, { actions: 'd', future: '' }, 0);
  expect(subjectOfGame(game)).toMatchObject({
    dealId: { mode: 'easy', number: 1 },
    replay: { rules: 'wrap', actions: 'ddud', times: [500, 500, 500, 900], helpedAt: 3 },
  });
});

test('the review itself does not mark the game that it reviews as helped', () => {
  expect(subjectOfGame(withHelp(played, 0)).replay.helpedAt).toBeUndefined();
});
