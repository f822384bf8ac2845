import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { DECK } from './card';
import { dealView } from './deal';
import { DRAW, PLAYS } from './move';
import {
  columnCards,
  isCleared,
  isStuck,
  legalMoves,
  play,
  playLine,
  startPosition,
  undo,
} from './position';
import { unwrap } from './result';
import { formatScore, scoreOf } from './score';
import { anyPosition, DEAL, SEEDED, smallDeal } from './testing/games';

describe('in any position', () => {
  test('every card is in exactly one place', () => {
    fc.assert(
      fc.property(anyPosition, (position) => {
        const cards = [
          ...PLAYS.flatMap((column) => columnCards(position, column)),
          ...position.pile,
          ...position.deal.stock.slice(position.drawn),
        ];
        expect(cards.sort()).toEqual([...DECK].sort());
      }),
      SEEDED,
    );
  });

  test('undo inverts each legal move, and no other move is taken', () => {
    fc.assert(
      fc.property(anyPosition, (position) => {
        for (const move of [...PLAYS, DRAW] as const) {
          const next = play(position, move);
          expect(next.ok).toBe(legalMoves(position).includes(move));
          if (next.ok) expect(unwrap(undo(next.value))).toEqual(position);
        }
      }),
      SEEDED,
    );
  });

  test('the line rebuilds it, also from the drawn cards alone', () => {
    fc.assert(
      fc.property(anyPosition, (position) => {
        const view = dealView(position.deal, position.deal.stock.slice(0, position.drawn));
        const rebuilt = unwrap(playLine(startPosition(position.rules, view), position.line));
        expect(rebuilt).toEqual({ ...position, deal: view });
        expect(legalMoves(rebuilt)).toEqual(legalMoves(position));
        expect(scoreOf(rebuilt)).toBe(scoreOf(position));
      }),
      SEEDED,
    );
  });
});

test.each([
  ['1', 'not-adjacent', 0],
  ['3', 'empty-column', 0],
  ['dd', 'empty-stock', 1],
  ['21d', 'cleared', 2],
  ['2u', 'unknown-move', 1],
])('the line %s is refused as %s', (line, code, index) => {
  const start = startPosition('classic', smallDeal('5H', 'KD', '7C', '6S'));
  expect(playLine(start, line)).toEqual({ ok: false, code, index });
});

test('a draw of an unseen card is legal, but has to wait for the card', () => {
  const start = startPosition('wrap', dealView(DEAL, []));
  expect(legalMoves(start)).toEqual([DRAW]);
  expect(play(start, DRAW)).toEqual({ ok: false, code: 'unseen-card' });
});

test('a draw is allowed even if a card fits', () => {
  expect(legalMoves(startPosition('classic', smallDeal('5H', 'KD', '6S')))).toEqual(['1', DRAW]);
});

test('with no pile card, any column can be played', () => {
  expect(legalMoves(startPosition('classic', smallDeal('-', '', '6S', 'KD')))).toEqual(['1', '2']);
});

test('an empty stock with no card that fits is stuck, and can be undone', () => {
  const start = startPosition('dead-king', smallDeal('JH', 'KD', 'QS'));
  const stuck = unwrap(play(start, DRAW));
  expect([isStuck(start), isStuck(stuck), isCleared(stuck)]).toEqual([false, true, false]);
  expect(unwrap(undo(stuck))).toEqual(start);
  expect(undo(start)).toEqual({ ok: false, code: 'nothing-to-undo' });
});

test('the score is the cards left, then minus the stock, and never -0', () => {
  const start = startPosition('classic', smallDeal('5H', '5D 5C', '6S'));
  const scores = ['', '1', 'd1', 'dd1'].map((line) => scoreOf(unwrap(playLine(start, line))));
  expect(scores).toEqual([1, -2, -1, 0]);
  expect([-3, 0, -0, 4].map(formatScore)).toEqual(['−3', 'E', 'E', '+4']);
});
