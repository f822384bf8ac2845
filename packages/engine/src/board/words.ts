// The words of a line, and the cards among them, as people type them.
import { type Card, parseCard, parseRank, type Rank } from '../card';

/** A card as it was written, which may be with no suit. */
export type WrittenCard = Card | Rank;

/** A longer word is not a card, and is truncated in messages. */
export const LONGEST_WORD = 20;

/**
 * Words are split at the quotes and semicolons of spreadsheets, at invisible characters, and at
 * U+FFFD, which is what remains of a no-break space that was not saved as UTF-8.
 */
const WORD = /[^\s\p{Cc}\p{Cf}\uFFFD,;|"'“”‘’«»[\]]+/gu;
/** What chat and notes add: quoting, bullets and bold. */
const MARKUP = /^[\s>*•]+|\*\*/g;
const LATE_REMARK = /\s(#(?!\d)|\/\/).*/;
const NOTHING = /^([-–—]+|\(?(empty|none|vide)\)?)$/i;

/** Ranks by number, and the court cards of a French deck. */
const OTHER_RANK = /^([♠-♧]\uFE0F?)?(1[1-3]|1(?!\d)|[VDR])/;
const RANK_OF_OTHER: Readonly<Record<string, Rank>> = {
  1: 'A',
  11: 'J',
  12: 'Q',
  13: 'K',
  V: 'J',
  D: 'Q',
  R: 'K',
};

/** A line's words, with one space between each. */
export function tidy(content: string): string {
  return (content.replace(MARKUP, '').replace(LATE_REMARK, '').match(WORD) ?? []).join(' ');
}

/** The words of a tidy line that should be cards. */
export function wordsOf(text: string): string[] {
  return text.split(' ').filter((word) => word !== '' && !NOTHING.test(word));
}

export function readCard(word: string): WrittenCard | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const [start = '', suit = '', rank = ''] = OTHER_RANK.exec(word.toUpperCase()) ?? [];
  const usual = suit + (RANK_OF_OTHER[rank] ?? '') + word.slice(start.length);
  return parseCard(usual) ?? parseRank(usual);
}
