import {
  columnCards,
  type Deal,
  playLine,
  PLAYS,
  type Rules,
  startPosition,
  topCard,
  unwrap,
} from '@under-par/engine';
import { pysolDeal, solve } from '@under-par/solver';

import { measurePeer } from './peer';
import type { Settings } from './settings';

const GAMES = 100;

/** Has the peer read our text of games in progress, and gives the checks that failed. */
export function checkExports({ binary, ruleSets }: Settings): string[] {
  const failures = ruleSets.flatMap((rules) => {
    const games = Array.from({ length: GAMES }, (_, index) => gameInProgress(rules, index + 1));
    const { answers } = measurePeer(binary, rules, games);
    return games.flatMap((game, index) =>
      solve(startPosition(rules, game)).winnable === answers[index]
        ? []
        : [`${rules}: the peer differs on game in progress ${index + 1}`],
    );
  });
  const games = GAMES * ruleSets.length;
  console.log(`\nThe peer agrees on ${games - failures.length} of ${games} games in progress.\n`);
  return failures;
}

/** Part of the way along a perfect line. Some have no pile card, and some no stock. */
function gameInProgress(rules: Rules, number: number): Deal {
  const start = startPosition(rules, pysolDeal(BigInt(number)));
  const position = unwrap(playLine(start, solve(start).line.slice(0, -1 - (number % 30))));
  return {
    columns: PLAYS.map((column) => columnCards(position, column)),
    pile: number % 7 === 0 ? undefined : topCard(position),
    stock: number % 11 === 0 ? [] : position.deal.stock.slice(position.drawn),
  };
}
