import {
  type Deal,
  isLevel,
  isRules,
  LEVELS,
  makeBoard,
  ok,
  parseBoard,
  refuse,
  type Result,
  type Rules,
} from '@under-par/engine';
import {
  isDay,
  rulesOf,
  type SoloDealId,
  type SoloMode,
  type SoloRecord,
} from '@under-par/protocol';
import { isDealNumber, kpatDeal, parsePysolNumber } from '@under-par/solver';

export { rulesOf };
export type Mode = SoloMode;
export type Practice = NonNullable<SoloRecord['practice']>;

export interface DealId {
  readonly mode: Mode;
  readonly number: number;
}

/** Which deal to open. Any part may be left unspecified. */
export interface DealRequest extends Partial<DealId> {
  /** A deal with no number, as `makeBoard` writes it. */
  readonly board?: string;
  readonly practice?: Practice;
}

/** Enough about a deal to name it and link to it. */
export type DealRef = SoloDealId & { readonly practice?: Practice | null };

export type LinkError = 'unknown-level' | 'unknown-rules' | 'bad-number' | 'bad-board';

type Link = Result<DealRequest, LinkError, { text: string; request: DealRequest }>;

export function dealLink(
  { mode, number, board, practice }: DealRef,
  page: '/play' | '/review' = '/play',
): string {
  const deal = number === null ? new URLSearchParams({ board }).toString() : `deal=${number}`;
  const hole = practice ? `&day=${practice.day}&hole=${practice.hole}` : '';
  return `${page}?${isLevel(mode) ? 'level' : 'rules'}=${mode}&${deal}${hole}`;
}

/** The link that opens any deal, or any game in progress, for solo play. */
export function boardHref(rules: Rules, deal: Deal, practice?: Practice): string {
  return dealLink({ mode: rules, number: null, board: makeBoard(deal), practice });
}

export function requestFor({ mode, number, board }: DealRef): DealRequest {
  return number === null ? { mode, board } : { mode, number };
}

export function matchesRequest(deal: DealRef, { mode, number, board }: DealRequest): boolean {
  return (
    (mode ?? deal.mode) === deal.mode &&
    (number ?? deal.number) === deal.number &&
    (board === undefined || (deal.number === null && deal.board === board))
  );
}

/**
 * The deal that a number names, written as people do: `1234`, `#1,234` or `1 234`. Free play also
 * takes PySolFC's `ms24`. From `ms32000` on, those deals have no number here, so they are boards.
 */
export function requestForNumber(mode: Mode | undefined, text: string): DealRequest | undefined {
  const named = parsePysolNumber(text);
  if (!named) return undefined;
  const number = Number(named.number);
  if (mode === undefined || isLevel(mode)) {
    return isDealNumber(number) && !/ms/i.test(text) ? { mode, number } : undefined;
  }
  if (named.program === 'kpat') return { mode, board: makeBoard(kpatDeal(named.number)) };
  return isDealNumber(number) ? { mode, number } : undefined;
}

/**
 * Parses a link's query. A refusal has the bad text (for a board, the fault's code) and the parts
 * that were valid.
 */
export function parseLink(search: string): Link {
  const query = new URLSearchParams(search);
  const [level, rules, deal] = [query.get('level'), query.get('rules'), query.get('deal')];
  const name = (level ?? rules)?.trim().toLowerCase();
  const mode =
    name !== undefined && (level === null ? isRules(name) : isLevel(name))
      ? (name as Mode)
      : undefined;
  const numbered = deal === null ? undefined : requestForNumber(mode, deal);
  if (name !== undefined && mode === undefined) {
    return refuse(level === null ? 'unknown-rules' : 'unknown-level', {
      text: level ?? rules ?? '',
      request: { number: numbered?.number },
    });
  }
  const board = query.get('board');
  if (board !== null) return requestForBoard(rulesOf(mode ?? 'classic'), board, practiceOf(query));
  if (deal === null) return ok({ mode });
  if (!numbered) return refuse('bad-number', { text: deal, request: { mode } });
  // A number must mean the same deal for everyone who opens the link.
  return ok({ ...numbered, mode: mode ?? 'easy' });
}

function requestForBoard(mode: Rules, text: string, practice: Practice | undefined): Link {
  const deal = parseBoard(text);
  if (deal.ok) return ok({ mode, board: makeBoard(deal.value), practice });
  return refuse('bad-board', { text: deal.code, request: {} });
}

function practiceOf(query: URLSearchParams): Practice | undefined {
  const [day, hole] = [query.get('day') ?? '', Number(query.get('hole'))];
  return isDay(day) && LEVELS[hole - 1] ? { day, hole } : undefined;
}
