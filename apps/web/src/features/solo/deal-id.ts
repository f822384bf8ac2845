import {
  type Deal,
  isLevel,
  isRules,
  type Level,
  makeBoard,
  ok,
  parseBoard,
  refuse,
  type Result,
  type Rules,
  RULES_OF_LEVEL,
} from '@under-par/engine';
import { isDealNumber } from '@under-par/solver';

/** A level's vetted deals, or free play under a rule set, where the numbers are PySolFC's. */
export type Mode = Level | Rules;

export interface DealId {
  readonly mode: Mode;
  readonly number: number;
}

/** What a link asks for. It may leave any part open. */
export interface Wish extends Partial<DealId> {
  /** A deal with no number, as `makeBoard` writes it. */
  readonly board?: string;
}

/** What tells one game's deal from another's. */
export interface Dealt {
  readonly mode: Mode;
  readonly number: number | null;
  readonly board: string;
}

export type LinkError = 'unknown-level' | 'unknown-rules' | 'bad-number' | 'bad-board';

type Link = Result<Wish, LinkError, { text: string; wish: Wish }>;

export function rulesOf(mode: Mode): Rules {
  return isLevel(mode) ? RULES_OF_LEVEL[mode] : mode;
}

export function dealLink({ mode, number, board }: Dealt): string {
  const deal = number === null ? new URLSearchParams({ board }).toString() : `deal=${number}`;
  return `/play?${isLevel(mode) ? 'level' : 'rules'}=${mode}&${deal}`;
}

/** The link that opens any deal, or any game in progress, for solo play. */
export function boardHref(rules: Rules, deal: Deal): string {
  return dealLink({ mode: rules, number: null, board: makeBoard(deal) });
}

export function grants(dealt: Dealt, { mode, number, board }: Wish): boolean {
  return (
    (mode ?? dealt.mode) === dealt.mode &&
    (number ?? dealt.number) === dealt.number &&
    (board === undefined || (dealt.number === null && dealt.board === board))
  );
}

/** Reads a deal number as people write it: `1234`, `#1,234` or `1 234`. */
export function parseDealNumber(text: string): number | undefined {
  const digits = text.trim().replace(/^#/, '');
  if (!/^(\d+|\d{1,3}([,\s]\d{3})+)$/.test(digits)) return undefined;
  const number = Number(digits.replace(/\D/g, ''));
  return isDealNumber(number) ? number : undefined;
}

/** Reads a link's query. A refusal has the text at fault (for a board, the kind of fault), and whatever else made sense. */
export function parseLink(search: string): Link {
  const query = new URLSearchParams(search);
  const [level, rules, deal] = [query.get('level'), query.get('rules'), query.get('deal')];
  const name = (level ?? rules)?.trim().toLowerCase();
  const mode =
    name !== undefined && (level === null ? isRules(name) : isLevel(name))
      ? (name as Mode)
      : undefined;
  const number = deal === null ? undefined : parseDealNumber(deal);
  if (name !== undefined && mode === undefined) {
    return refuse(level === null ? 'unknown-rules' : 'unknown-level', {
      text: level ?? rules ?? '',
      wish: { number },
    });
  }
  const board = query.get('board');
  if (board !== null) return wishForBoard(rulesOf(mode ?? 'classic'), board);
  if (deal !== null && number === undefined)
    return refuse('bad-number', { text: deal, wish: { mode } });
  // A number must mean the same deal for everyone who opens the link.
  return ok({ mode: mode ?? (number === undefined ? undefined : 'easy'), number });
}

function wishForBoard(mode: Rules, text: string): Link {
  const deal = parseBoard(text);
  if (deal.ok) return ok({ mode, board: makeBoard(deal.value) });
  return refuse('bad-board', { text: deal.code, wish: {} });
}
