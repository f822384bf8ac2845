import { type Card, type Rank, RANKS, rankOf } from './card';

export const RULES = ['wrap', 'classic', 'dead-king'] as const;
export type Rules = (typeof RULES)[number];

export function isRules(text: string): text is Rules {
  return (RULES as readonly string[]).includes(text);
}

/** The ranks that can be played onto a pile card of this rank, the lower neighbour first. */
export function followers(rules: Rules, rank: Rank): readonly Rank[] {
  if (rank === 'A') return rules === 'wrap' ? ['K', '2'] : ['2'];
  if (rank === 'K') return rules === 'wrap' ? ['Q', 'A'] : rules === 'classic' ? ['Q'] : [];
  const index = RANKS.indexOf(rank);
  return RANKS.filter((_, other) => Math.abs(other - index) === 1);
}

/** Whether a card can go on the pile. An empty pile takes anything. */
export function fits(rules: Rules, top: Card | undefined, card: Card): boolean {
  return top === undefined || followers(rules, rankOf(top)).includes(rankOf(card));
}

export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'diabolical'] as const;
export type Level = (typeof LEVELS)[number];

export function isLevel(text: string): text is Level {
  return (LEVELS as readonly string[]).includes(text);
}

/** The rules of a plain deal, which has no level. */
export const PLAIN_RULES: Rules = 'wrap';

export const RULES_OF_LEVEL: Readonly<Record<Level, Rules>> = {
  easy: 'wrap',
  medium: 'wrap',
  hard: 'classic',
  expert: 'classic',
  diabolical: 'dead-king',
};
