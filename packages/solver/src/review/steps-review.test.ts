import { wholeTrack } from '@under-par/engine/replay';
import { expect, it } from 'vitest';

import { game } from '../testing/games';
import { Appraiser } from './appraiser';
import { reviewSteps } from './steps-review';

it('reviews a log in which an undo wins back what a move cost', () => {
  const start = game('classic', '7C', 'KC', '8D', '7D 8H');
  const { lines } = wholeTrack({ actions: '1u22du1' });
  expect(reviewSteps(start, lines, new Appraiser())).toEqual({
    best: [-1, 2, -1, -1, -1, 1, -1, -1],
    costly: [
      { index: 0, move: '1', cost: 3, better: '2', losesDeal: true },
      { index: 4, move: 'd', cost: 2, better: '1', losesDeal: true },
    ],
  });
});
