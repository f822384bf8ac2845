import {
  isLevel,
  isRules,
  type Level,
  ok,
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

/** What a link asks for. It may leave either part open. */
export type Wish = Partial<DealId>;

export type LinkError = 'unknown-level' | 'unknown-rules' | 'bad-number';

export function rulesOf(mode: Mode): Rules {
  return isLevel(mode) ? RULES_OF_LEVEL[mode] : mode;
}

export function dealLink({ mode, number }: DealId): string {
  return `/play?${isLevel(mode) ? 'level' : 'rules'}=${mode}&deal=${number}`;
}

/** Reads a deal number as people write it: `1234`, `#1,234` or `1 234`. */
export function parseDealNumber(text: string): number | undefined {
  const digits = text.trim().replace(/^#/, '');
  if (!/^(\d+|\d{1,3}([,\s]\d{3})+)$/.test(digits)) return undefined;
  const number = Number(digits.replace(/\D/g, ''));
  return isDealNumber(number) ? number : undefined;
}

/** Reads a link's query. A refusal has the text at fault, and whatever else made sense. */
export function parseLink(search: string): Result<Wish, LinkError, { text: string; wish: Wish }> {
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
  if (deal !== null && number === undefined)
    return refuse('bad-number', { text: deal, wish: { mode } });
  // A number must mean the same deal for everyone who opens the link.
  return ok({ mode: mode ?? (number === undefined ? undefined : 'easy'), number });
}
