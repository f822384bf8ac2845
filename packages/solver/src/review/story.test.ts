import { expect, it } from 'vitest';

import { game } from '../testing/games';
import { Appraiser } from './appraiser';
import { storyOf } from './story';

it('follows a racer into a lost line, out of it again, and home', () => {
  const { rules, deal } = game('classic', '7C', 'KC', '8D', '7D 8H');
  const replay = { rules, deal, actions: '1duu221', times: [10, 20, 30, 40, 50, 60, 70] };
  expect(storyOf(replay, new Appraiser())).toEqual([
    { timeMs: 0, step: 0, left: 3, lost: false },
    { timeMs: 10, step: 1, left: 2, lost: true },
    { timeMs: 40, step: 4, left: 3, lost: false },
    { timeMs: 50, step: 5, left: 2, lost: false },
    { timeMs: 60, step: 6, left: 1, lost: false },
    { timeMs: 70, step: 7, left: 0, lost: false },
  ]);
});
