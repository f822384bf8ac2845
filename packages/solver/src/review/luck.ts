import { type Deal, type Move, play, type Position, shuffle, unwrap } from '@under-par/engine';
import { positionKey } from '@under-par/engine/replay';

import { seededRandom } from '../seeded-random';
import { perfectScore } from '../solution';
import { Appraiser } from './appraiser';

export const RESHUFFLES = 64;

const SEED = 1904;
/** "Clearly worse" is by at least this many strokes on average... */
const LEAST_MARGIN = 0.25;
/** ...and by at least this many standard errors. */
const LEAST_ERRORS = 2;

export interface Luck {
  readonly verdict: 'mistake' | 'unlucky';
  /** The stock cards whose order the player did not know. With none, the verdict is exact. */
  readonly unseen: number;
  /** Of the best moves with the true stock, the one that the verdict rests on. */
  readonly rival: Move;
  /** By how many strokes the rival does better, on average over the reshuffles. */
  readonly margin: number;
}

/**
 * Estimates whether a costly move was a bad choice, for a player who had seen the first `seen`
 * cards of the stock, or only turned out badly.
 */
export function judgeLuck(position: Position<Deal>, move: Move, seen: number): Luck {
  const outcomes = new Appraiser().outcomes(position);
  const best = Math.min(...outcomes.map((outcome) => outcome.best));
  const rivals = outcomes.filter((outcome) => outcome.best === best).map(({ move: it }) => it);
  const { stock } = position.deal;
  // A last card is known by elimination.
  const unseen = stock.length - seen > 1 ? stock.length - seen : 0;

  const random = seededRandom([SEED, positionKey(position)]);
  const samples = Array.from({ length: unseen > 0 ? RESHUFFLES : 1 }, () => {
    const reshuffled = [...stock.slice(0, seen), ...shuffle(stock.slice(seen), random)];
    return { ...position, deal: { ...position.deal, stock: reshuffled } };
  });
  const scoresAfter = (choice: Move): number[] =>
    samples.map((sample) => perfectScore(unwrap(play(sample, choice))));

  const played = scoresAfter(move);
  const trials = rivals.map((rival): Luck => {
    const gaps = scoresAfter(rival).map((score, index) => (played[index] ?? 0) - score);
    const margin = mean(gaps);
    const isClear = margin >= LEAST_MARGIN && margin >= LEAST_ERRORS * standardError(gaps);
    return { verdict: isClear ? 'mistake' : 'unlucky', unseen, rival, margin };
  });
  const mistakes = trials.filter(({ verdict }) => verdict === 'mistake');
  return (mistakes.length > 0 ? mistakes : trials).reduce((widest, trial) =>
    trial.margin > widest.margin ? trial : widest,
  );
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function standardError(values: readonly number[]): number {
  if (values.length < 2) return 0;
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}
