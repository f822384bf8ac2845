// What honest play does not produce. `npm run bench:evidence` tries these rules on simulated
// players, and docs/moderation.md has what they catch. Each gives its figure, or nothing.
import { DRAW, UNDO } from '@under-par/engine';
import type { TimedLog } from '@under-par/protocol';

export const SIGNS = {
  /** The mean strokes lost in a player's last Medals. */
  medals: { last: 5, meanLost: 0.2 },
  /** The same in rated races, of which only the endgame is solved. */
  races: { last: 10, meanLost: 0.03 },
  /** The median time from drawing a card for the first time to playing on it. */
  pace: { fewest: 6, ms: 200 },
  /** The strokes that a clean and perfect line gives away, on a deal where casual play finds none. */
  foresight: { lost: 2 },
  /** Among a player's last rated races, the wins over one rival who left this many cards. */
  fed: { last: 20, wins: 8, cardsLeft: 20 },
} as const;

/** From the strokes lost in each game, the latest first. */
export function tooFewLost(kind: 'medals' | 'races', lost: readonly number[]): number | undefined {
  const { last, meanLost } = SIGNS[kind];
  const mean = lost.slice(0, last).reduce((sum, one) => sum + one, 0) / last;
  return lost.length >= last && mean <= meanLost ? mean : undefined;
}

/**
 * Redo, a held key and moves that waited for the network all arrive in bursts. A play onto a new
 * card cannot: the card must first reach the player, and be seen.
 */
export function tooQuick({ actions, times }: TimedLog): number | undefined {
  const reactions: number[] = [];
  const line: string[] = [];
  let [drawn, seen] = [0, 0];
  for (const [index, action] of Array.from(actions).entries()) {
    if (action === UNDO) {
      if (line.pop() === DRAW) drawn--;
      continue;
    }
    line.push(action);
    if (action !== DRAW || ++drawn <= seen) continue;
    seen = drawn;
    const isPlayedOn = /[1-7]/.test(actions.charAt(index + 1));
    if (isPlayedOn) reactions.push((times[index + 1] ?? 0) - (times[index] ?? 0));
  }
  const median = reactions.sort((a, b) => a - b)[reactions.length >> 1] ?? Infinity;
  return reactions.length >= SIGNS.pace.fewest && median < SIGNS.pace.ms ? median : undefined;
}

/** A lucky perfect line is casual play or good blind play. One made with the stock in view is neither. */
export function neededForesight(lost: number): number | undefined {
  return lost >= SIGNS.foresight.lost ? lost : undefined;
}

/** One of a player's rated races, and a rival whom they beat in it. */
export interface Win {
  readonly rivalId: string;
  readonly rivalScore: number;
}

/** The wins that one rival has handed over, if there are too many. */
export function handedOver<One extends Win>(wins: readonly One[]): One[] | undefined {
  const given = wins.filter(({ rivalScore }) => rivalScore >= SIGNS.fed.cardsLeft);
  return given
    .map(({ rivalId }) => given.filter((win) => win.rivalId === rivalId))
    .find(({ length }) => length >= SIGNS.fed.wins);
}
