// Simulated players of a game without undo, honest and not.
import {
  act,
  type Deal,
  DRAW,
  legalMoves,
  type Move,
  play,
  type Position,
  type Random,
  startAttempt,
  unwrap,
} from '@under-par/engine';
import { plan, type Strength } from '@under-par/solver/bots';
import { adviseRun, type Option, runKey } from '@under-par/solver/coach';

type Game = Position<Deal>;
/** Plays a deal to its end, with no undo. */
export type Player = (start: Game, random: Random) => Game;

export function normal(random: Random): number {
  const uniform = (): number => (random(2 ** 30) + 0.5) / 2 ** 30;
  return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/** One of the site's bots, which overlooks a percentage of its runs and draws instead. */
export function bot(strength: Strength, overlooks = 0): Player {
  return ({ rules, deal }, random) => {
    let attempt = startAttempt(rules, deal);
    for (let moves; (moves = legalMoves(attempt.position)).length > 0;) {
      const isOverlooked = moves.includes(DRAW) && random(100) < overlooks;
      for (const action of isOverlooked ? DRAW : plan(strength, attempt, random)) {
        attempt = unwrap(act(attempt, action, 0));
      }
    }
    return attempt.position;
  };
}

/** Enough for the last half of a game to be exact, as on the site's solver page. */
const ADVICE = { budget: { states: 3e6 } };

/** Chooses each move from what the solver makes of the legal ones. */
function advised(
  chooser: (random: Random) => (options: readonly Option[]) => Option | undefined,
): Player {
  return (start, random) => {
    let position = start;
    while (legalMoves(position).length > 0) {
      const isForced = legalMoves(position).every((move) => move === DRAW);
      const advice = isForced ? {} : adviseRun(position, ADVICE).byPosition;
      const choose = chooser(random);
      for (let move: Move | undefined; move !== DRAW && legalMoves(position).length > 0;) {
        move = choose(advice[runKey(position)]?.options ?? [])?.move ?? DRAW;
        position = unwrap(play(position, move));
      }
    }
    return position;
  };
}

const leastBy = (
  options: readonly Option[],
  cost: (option: Option) => number,
): Option | undefined =>
  options.map((option) => ({ option, cost: cost(option) })).sort((a, b) => a.cost - b.cost)[0]
    ?.option;

/** A person who judges each move's worth with an error of this standard deviation, in strokes. */
export function judging(error: number): Player {
  return advised(
    (random) => (options) => leastBy(options, ({ expected }) => expected + error * normal(random)),
  );
}

/** Follows the solver, but for a percentage of the runs, in which it takes the longest. */
export function following(ownRuns: number): Player {
  return advised((random) =>
    random(100) < ownRuns
      ? (options) => leastBy(options, ({ run }) => -run.length)
      : ([best]) => best,
  );
}
