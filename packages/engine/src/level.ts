import type { Rules } from './rules';

export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'diabolical'] as const;
export type Level = (typeof LEVELS)[number];

export function isLevel(text: string): text is Level {
  return (LEVELS as readonly string[]).includes(text);
}

export const RULES_OF_LEVEL: Readonly<Record<Level, Rules>> = {
  easy: 'wrap',
  medium: 'wrap',
  hard: 'classic',
  expert: 'classic',
  diabolical: 'dead-king',
};
