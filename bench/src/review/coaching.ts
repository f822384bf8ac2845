// The coach's estimates against its exact verdicts, and how many mistakes it can explain.
import {
  type Deal,
  DRAW,
  playLine,
  type Position,
  RULES,
  startPosition,
  unwrap,
} from '@under-par/engine';
import { pysolDeal, seededRandom } from '@under-par/solver';
import { coach, type Coaching, type Judgement, MISTAKE, reasonsFor } from '@under-par/solver/coach';

import { median, percentile, round } from '../figures';
import { casual, linesFrom } from './players';

const GAMES = Number(process.env.GAMES ?? 60);
/** What a phone spends unasked. It has more moves to estimate than a desktop. */
const PHONE = { states: 4e7 };
const WHOLE = { bytes: 3.2e9 };
const TARGETS = { agreement: 0.9, explained: 0.8 };

interface CasualGame {
  readonly start: Position<Deal>;
  readonly line: string;
}

/** Casual games on PySolFC's first deals, with the three rule sets in turn. */
export function casualGames(count: number): CasualGame[] {
  const player = casual(seededRandom([1]));
  return Array.from({ length: count }, (_, index) => {
    const rules = RULES[index % RULES.length] ?? 'classic';
    const start = startPosition(rules, pysolDeal(BigInt(index + 1)));
    return { start, line: linesFrom(start)(player) };
  });
}

type Game = CasualGame & Record<'exact' | 'quick', Coaching>;

export function measureCoaching(): boolean {
  const games = casualGames(GAMES).map(({ start, line }) => ({
    start,
    line,
    quick: coach(start, line, { budget: PHONE }),
    exact: coach(start, line, { budget: WHOLE }),
  }));
  if (games.some(({ exact }) => exact.exactFrom > 0)) throw new Error('A deal was not solved');
  const isMet = [reportEstimates(games), reportReasons(games)];
  return isMet.every(Boolean);
}

function reportEstimates(games: readonly Game[]): boolean {
  // A forced move cannot be misjudged, so only choices count.
  const pairs = games.flatMap(({ quick, exact }) =>
    quick.moves.flatMap((guess, index) => {
      const truth = exact.moves[index];
      return truth && !guess.exact && guess.options.length > 1 ? [{ guess, truth }] : [];
    }),
  );
  const agrees = ({ guess, truth }: (typeof pairs)[number]) => guess.verdict === truth.verdict;
  const mistakes = (side: 'guess' | 'truth') =>
    pairs.filter((pair) => pair[side].verdict === 'mistake');
  console.log(`Estimates on a phone's budget, in ${games.length} games`);
  console.table({
    'estimated choices with the exact verdict': share(pairs, agrees),
    'true mistakes that it finds': share(mistakes('truth'), agrees),
    'its mistakes that are true': share(mistakes('guess'), agrees),
  });
  const errorsOf = (figure: 'expected' | 'lost') =>
    games.map(({ quick, exact }) => quick[figure] - exact[figure]);
  console.table({
    'error in a move’s strokes lost': spread(
      pairs.map(({ guess, truth }) => guess.lost - truth.lost),
    ),
    'error in a game’s strokes lost': spread(errorsOf('lost')),
    'error in the expected score': spread(errorsOf('expected')),
    'moves that are estimated': spread(games.map(({ quick }) => quick.exactFrom)),
  });
  return share(pairs, agrees).share >= TARGETS.agreement;
}

function reportReasons(games: readonly Game[]): boolean {
  const mistakes = games.flatMap(({ start, line, exact }) =>
    exact.moves.flatMap(({ lost, verdict, contrast }, index) => {
      if (verdict !== 'mistake' || !contrast) return [];
      const situation = { position: unwrap(playLine(start, line.slice(0, index))), seen: 0 };
      // A reason that was found as readily for the worse run would explain nothing.
      const [reversed] = reasonsFor(situation, contrast.worse.run, contrast.better.run);
      return [{ lost, isDraw: contrast.worse.move === DRAW, reason: contrast.reason, reversed }];
    }),
  );
  const large = mistakes.filter(({ lost }) => lost >= 1);
  const hasReason = ({ reason }: (typeof large)[number]) => reason !== undefined;
  console.log('Mistakes that get a reason');
  console.table({
    'of a stroke or more': share(large, hasReason),
    'the same, leaving out draws': share(
      large.filter(({ isDraw }) => !isDraw),
      hasReason,
    ),
    [`of ${MISTAKE} or more`]: share(mistakes, hasReason),
    'of a stroke or more, with the runs swapped': share(large, (it) => it.reversed !== undefined),
  });
  const kinds = [...new Set(large.flatMap(({ reason }) => reason?.kind ?? []))];
  console.table(
    Object.fromEntries(kinds.map((kind) => [kind, share(large, (it) => it.reason?.kind === kind)])),
  );
  const moves = games.flatMap(({ exact }) => exact.moves);
  const count = (verdict: Judgement['verdict']) =>
    round(moves.filter((move) => move.verdict === verdict).length / games.length);
  console.log(`A game has ${count('mistake')} mistakes and ${count('hard')} hard moves found`);
  return share(large, hasReason).share >= TARGETS.explained;
}

function share<Item>(items: readonly Item[], holds: (item: Item) => boolean) {
  const count = items.filter(holds).length;
  return { count, of: items.length, share: round(count / items.length, 3) };
}

function spread(values: readonly number[]) {
  const sizes = values.map(Math.abs);
  return {
    mean: round(values.reduce((sum, value) => sum + value, 0) / values.length, 2),
    'median size': round(median(sizes), 2),
    'p95 size': round(percentile(sizes, 95), 2),
  };
}
