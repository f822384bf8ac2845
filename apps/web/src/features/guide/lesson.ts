import { type Deal, startPosition } from '@under-par/engine';

const DEAL: Deal = {
  columns: [[], ['QH', '6S'], ['7D'], ['9S', '8C'], ['8H'], ['KC'], []],
  pile: '5H',
  stock: ['JD', '2C', '4S', 'TH'],
};

export const LESSON_START = startPosition('classic', DEAL);

/** The guided first deal: each move, with the key of the message shown before it. */
export const LESSON = [
  { move: '2', say: 'higher' },
  { move: '3', say: 'suits' },
  { move: '4', say: 'lookAhead' },
  { move: '4', say: 'freed' },
  { move: '5', say: 'lower' },
  { move: 'd', say: 'draw' },
  { move: '2', say: 'queen' },
  { move: '6', say: 'last' },
] as const;

export const LESSON_LINE = LESSON.map(({ move }) => move).join('');
