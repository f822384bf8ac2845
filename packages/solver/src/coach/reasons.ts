// Plain facts that favour one run over another. Each is counted from the cards that the player knew.
import {
  type Card,
  columnCards,
  type Deal,
  fits,
  followers,
  legalMoves,
  DRAW,
  type Play,
  playLine,
  PLAYS,
  type Position,
  type Rank,
  rankOf,
  RANKS,
  unwrap,
} from '@under-par/engine';

import type { Situation } from '../blind/valuation';
import { longestRun } from '../runs';

/** A figure for each of the two runs. */
interface Pair {
  readonly better: number;
  readonly worse: number;
}

/** The cards of one rank in the columns, and the links left: the cards that they can be played on. */
interface Supply {
  readonly rank: Rank;
  readonly cards: number;
  readonly linkRanks: readonly Rank[];
  readonly links: number;
}

export type Reason =
  /** The cards in each run. */
  | ({ readonly kind: 'longer' } & Pair)
  /** The worse run spent `link`, the last card that these could have been played on. */
  | ({ readonly kind: 'lastLink'; readonly link: Rank } & Supply)
  /** The worse run leaves these with fewer links to spare than the better leaves any rank. */
  | ({ readonly kind: 'fewLinks' } & Supply)
  /** How many of the unseen cards would let play go on, if they came next. */
  | ({ readonly kind: 'outs'; readonly unseen: number } & Pair)
  /**
   * The longest run after the next draw: its mean, unless that card is `known`. It is `patience`
   * if the better run is shorter, and stops although a card fits.
   */
  | ({ readonly kind: 'nextRun' | 'patience'; readonly known: boolean } & Pair)
  /** The cards in the tallest column. After the worse run, it is `column`. */
  | ({ readonly kind: 'tallColumn'; readonly column: Play } & Pair);

/** The least differences that are worth a sentence. */
const MUCH_LONGER = 2;
const MORE_OUTS = 2;
const LONGER_NEXT_RUN = 0.3;
/** A rank with more links to spare than this is not short of them. */
const FEW_TO_SPARE = 1;
const TALL = 3;

/** Where two runs from one position end. A draw follows each, unless the game is over. */
interface Ends {
  readonly start: Position<Deal>;
  readonly better: Position<Deal>;
  readonly worse: Position<Deal>;
}

/** The facts that favour one run of plays over another, the weightiest first. There may be none. */
export function reasonsFor(
  { position: start, seen }: Situation<Deal>,
  betterRun: string,
  worseRun: string,
): Reason[] {
  const better = unwrap(playLine(start, betterRun));
  const worse = unwrap(playLine(start, worseRun));
  const ends = { start, better, worse };
  const gain = betterRun.length - worseRun.length;
  // A run that was cut short on purpose does not show how long its move's could have been.
  const [first = ''] = worseRun;
  const isWhole =
    first === '' || longestRun(unwrap(playLine(start, first))).length < worseRun.length;
  const longer: Reason[] =
    gain > 0 && isWhole
      ? [{ kind: 'longer', better: betterRun.length, worse: worseRun.length }]
      : [];
  if (![better, worse].every((end) => legalMoves(end).includes(DRAW))) return longer;

  const known = seen > start.drawn;
  const next = start.deal.stock.slice(start.drawn, known ? start.drawn + 1 : undefined);
  const links = linkReasons(ends);
  const stranded = links.filter((supply) => supply.links < supply.cards);
  return [
    ...(gain >= MUCH_LONGER ? [...longer, ...stranded] : [...stranded, ...longer]),
    ...(known ? [] : outsReasons(ends, next)),
    ...links.filter((supply) => !stranded.includes(supply)),
    ...nextRunReasons(ends, next, known),
    ...tallColumnReasons(ends),
  ];
}

function linkReasons({ start, better, worse }: Ends): (Reason & Supply)[] {
  const [tightest, other] = [tightestSupply(worse), tightestSupply(better)];
  if (!tightest || spareOf(tightest) > FEW_TO_SPARE) return [];
  if (other && spareOf(other) <= spareOf(tightest)) return [];
  // The card that the run began on is covered by it too.
  const covered = worse.pile.slice(Math.max(start.pile.length - 1, 0)).map(rankOf);
  const link = covered.findLast((rank) => tightest.linkRanks.includes(rank));
  return tightest.links === 0 && link
    ? [{ kind: 'lastLink', link, ...tightest }]
    : [{ kind: 'fewLinks', ...tightest }];
}

/** Each card that is played covers a link of its own, so with too few, one must stay. */
function spareOf({ links, cards }: Supply): number {
  return links - cards;
}

function tightestSupply(end: Position<Deal>): Supply | undefined {
  const open = PLAYS.flatMap((column) => columnCards(end, column)).map(rankOf);
  const toCome = [...open, ...end.deal.stock.slice(end.drawn).map(rankOf)];
  return RANKS.filter((rank) => open.includes(rank))
    .map((rank): Supply => {
      const linkRanks = RANKS.filter((top) => followers(end.rules, top).includes(rank));
      const cards = open.filter((other) => other === rank).length;
      return { rank, cards, linkRanks, links: toCome.filter((r) => linkRanks.includes(r)).length };
    })
    .sort((a, b) => spareOf(a) - spareOf(b) || a.links - b.links)[0];
}

function outsReasons(ends: Ends, unseen: readonly Card[]): Reason[] {
  const pair = measure(ends, (end) => {
    const exposed = PLAYS.flatMap((column) => columnCards(end, column).slice(-1));
    return unseen.filter((top) => exposed.some((card) => fits(end.rules, top, card))).length;
  });
  const isMore = pair.better - pair.worse >= Math.min(MORE_OUTS, unseen.length / 8);
  return isMore ? [{ kind: 'outs', unseen: unseen.length, ...pair }] : [];
}

function nextRunReasons(ends: Ends, next: readonly Card[], known: boolean): Reason[] {
  const pair = measure(
    ends,
    (end) =>
      next.reduce((sum, top) => sum + longestRun({ ...end, pile: [top] }).length, 0) / next.length,
  );
  if (pair.better - pair.worse < LONGER_NEXT_RUN) return [];
  const { better, worse } = ends;
  const waits = better.line.length < worse.line.length && legalMoves(better)[0] !== DRAW;
  return [{ kind: waits ? 'patience' : 'nextRun', known, ...pair }];
}

function tallColumnReasons(ends: Ends): Reason[] {
  const pair = measure(ends, ({ heights }) => Math.max(...heights));
  const [column, twin] = PLAYS.filter((_, index) => ends.worse.heights[index] === pair.worse);
  const isLoneAndTall = column && !twin && pair.worse >= TALL && pair.worse > pair.better;
  return isLoneAndTall ? [{ kind: 'tallColumn', column, ...pair }] : [];
}

function measure({ better, worse }: Ends, figureOf: (end: Position<Deal>) => number): Pair {
  return { better: figureOf(better), worse: figureOf(worse) };
}
