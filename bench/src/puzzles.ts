// Checks mined puzzles against the plain solver, and whether ratings put solvers of known strength
// in order. docs/puzzles.md has the method.
import {
  cardsLeft,
  type Deal,
  DRAW,
  legalMoves,
  type Move,
  play,
  playLine,
  type Position,
  scoreOf,
  startPosition,
  stockLeft,
  unwrap,
} from '@under-par/engine';
import {
  afterFirstTry,
  NEW_PUZZLE,
  NEW_PUZZLER,
  ratingToAsk,
} from '@under-par/server/puzzle-rating';
import { seededRandom, solveInTypeScript } from '@under-par/solver';
import { TIPS } from '@under-par/solver/coach';
import { judgeMove, minePuzzle, type Puzzle, PUZZLE_RATINGS } from '@under-par/solver/puzzles';

import { mean, median, percent } from './figures';

type Game = Position<Deal>;

const PUZZLES = 1000;
/** How many lines each solver thinks through before its first move. */
const STRENGTHS = [1, 4, 16, 64, 256];
const TRIALS = 100;
const SHOWN = [10, 20, 50, 100];

const random = seededRandom([18]);
const after = (position: Game, move: Move): Game => unwrap(play(position, move));
const playsOf = (position: Game): Move[] => legalMoves(position).filter((move) => move !== DRAW);
const plainScore = (position: Game): number => solveInTypeScript(position).perfect;

function runFrom(position: Game): number {
  return Math.max(0, ...playsOf(position).map((move) => 1 + runFrom(after(position, move))));
}

/** The best score of all the ways of always taking a longest run. */
function greedyScore(position: Game): number {
  const longest = runFrom(position);
  const moves =
    longest > 0
      ? playsOf(position).filter((move) => 1 + runFrom(after(position, move)) === longest)
      : legalMoves(position);
  return Math.min(scoreOf(position), ...moves.map((move) => greedyScore(after(position, move))));
}

function countSolutions(position: Game, goal: number): number {
  if (plainScore(position) > goal) return 0;
  if (scoreOf(position) === goal && cardsLeft(position) === 0) return 1;
  return legalMoves(position).reduce(
    (sum, move) => sum + countSolutions(after(position, move), goal),
    0,
  );
}

/** What is wrong with a puzzle, by the plain solver and the engine alone. */
function faultOf(puzzle: Puzzle): string | undefined {
  const start = startPosition(puzzle.rules, puzzle.deal);
  const { perfect, line } = solveInTypeScript(start);
  if (perfect !== puzzle.goal || scoreOf(unwrap(playLine(start, line))) !== perfect)
    return 'its goal is not perfect';
  if (greedyScore(start) <= perfect) return 'the longest runs solve it';
  if (countSolutions(start, perfect) > cardsLeft(start) / 2) return 'many lines solve it';
  for (let moves = 0; moves < line.length; moves++) {
    const position = unwrap(playLine(start, line.slice(0, moves)));
    const isMisjudged = (move: Move): boolean =>
      (judgeMove(position, move, puzzle)?.best ?? perfect) !== plainScore(after(position, move));
    if (legalMoves(position).some(isMisjudged)) return 'a move is misjudged';
  }
  return undefined;
}

/** One line, as a person tries it: mostly playing what fits, and now and then drawing anyway. */
function triesLine(start: Game, goal: number): boolean {
  let position = start;
  for (let moves; (moves = legalMoves(position)).length > 0 && stockLeft(position) >= -goal;) {
    const plays = moves.filter((move) => move !== DRAW);
    const draws = moves.includes(DRAW) && random(100) < 15;
    position = after(position, (draws ? DRAW : plays[random(Math.max(1, plays.length))]) ?? DRAW);
  }
  return scoreOf(position) <= goal;
}

const { lowest, highest } = PUZZLE_RATINGS;
const mined = Array.from({ length: PUZZLES }, (_, seed) => {
  const began = performance.now();
  const puzzle = minePuzzle(seed, { rating: lowest + ((highest - lowest) * seed) / (PUZZLES - 1) });
  return { ...puzzle, ms: performance.now() - began };
});

const faults = mined.flatMap((puzzle, seed) => {
  const fault = faultOf(puzzle);
  return fault ? `seed ${seed}: ${fault}` : [];
});
console.log(
  `${PUZZLES - faults.length} of ${PUZZLES} puzzles are sound by the plain solver`,
  ...faults,
);
console.log(
  'Themes:',
  TIPS.map((tip) => `${tip} ${mined.filter(({ theme }) => theme === tip).length}`).join(', '),
);
if (faults.length > 0) process.exitCode = 1;

const TRIED = 1000;
/** The chance that one line solves each puzzle. None is taken as impossible. */
const pool = mined.map((puzzle) => {
  const start = startPosition(puzzle.rules, puzzle.deal);
  const solved = Array.from({ length: TRIED }, () => triesLine(start, puzzle.goal)).filter(
    Boolean,
  ).length;
  return { ...puzzle, chance: (solved + 0.1) / TRIED };
});
const chanceOf = ({ chance }: { chance: number }, lines: number): number =>
  1 - (1 - chance) ** lines;

console.table(
  Object.fromEntries(
    [0, 1, 2, 3].map((quarter) => {
      const some = pool.slice((quarter * PUZZLES) / 4, ((quarter + 1) * PUZZLES) / 4);
      const cards = some.map(({ deal }) => deal.columns.flat().length);
      const row = {
        cards: `${Math.min(...cards)} to ${Math.max(...cards)}`,
        'ms to mine': Math.round(median(some.map(({ ms }) => ms))),
        ...Object.fromEntries(
          STRENGTHS.map((lines) => [
            `solved in ${lines}`,
            percent(mean(some.map((one) => chanceOf(one, lines))), 0),
          ]),
        ),
      };
      return [`rated about ${Math.round(median(some.map(({ rating }) => rating)))}`, row];
    }),
  ),
);

/** Every solver's rating after each answer. They take turns on one fresh site, whose puzzles are rated too. */
function season(): number[][] {
  const puzzles = pool.map(({ rating, chance }) => ({ chance, skill: { ...NEW_PUZZLE, rating } }));
  const solvers = STRENGTHS.map((lines) => ({ lines, own: NEW_PUZZLER, unseen: new Set(puzzles) }));
  return Array.from({ length: Math.max(...SHOWN) }, () =>
    solvers.map((solver) => {
      const wanted = ratingToAsk(solver.own);
      const gap = ({ skill }: (typeof puzzles)[number]): number => Math.abs(skill.rating - wanted);
      const puzzle = [...solver.unseen].reduce((one, other) =>
        gap(other) < gap(one) ? other : one,
      );
      solver.unseen.delete(puzzle);
      const rated = afterFirstTry(
        solver.own,
        puzzle.skill,
        random(1e6) < 1e6 * chanceOf(puzzle, solver.lines),
      );
      puzzle.skill = rated.puzzle;
      solver.own = { ...solver.own, ...rated.player };
      return solver.own.rating;
    }),
  );
}

const seasons = Array.from({ length: TRIALS }, season);
console.table(
  Object.fromEntries(
    SHOWN.map((answers) => {
      const all = seasons.map((rounds) => rounds[answers - 1] ?? []);
      const inOrder = all.map((ratings) =>
        ratings.flatMap((one, index) =>
          ratings.slice(index + 1).map((stronger) => Number(stronger > one)),
        ),
      );
      const row = {
        'pairs in order': percent(mean(inOrder.flat())),
        'all five in order': percent(mean(inOrder.map((pairs) => Number(!pairs.includes(0))))),
        'median ratings': STRENGTHS.map((_, index) =>
          Math.round(median(all.map((ratings) => ratings[index] ?? NaN))),
        ).join(' '),
      };
      return [`after ${answers} puzzles`, row];
    }),
  ),
);
