import { type Deal, DECK, type Rules, startPosition } from '@under-par/engine';
import type { AttemptView } from '@under-par/protocol';
import { solve } from '@under-par/solver';

import type { Client } from './client';

export function perfectLine(rules: Rules, deal: Deal): string {
  return solve(startPosition(rules, deal)).line;
}

/** Learns a fresh attempt's deal as any player may: by drawing the whole stock and undoing it. */
export async function scout(client: Client, fresh: AttemptView) {
  const attempt = await client.play(fresh, 'd'.repeat(16) + 'u'.repeat(16));
  const deal = { columns: attempt.columns, pile: attempt.pile, stock: attempt.seen };
  return { attempt, deal, line: perfectLine(attempt.rules, deal) };
}

/** The start of a line, up to and with its nth play. */
export function upToPlay(line: string, plays: number): string {
  return new RegExp(`^(d*[1-7]){${plays}}`).exec(line)![0];
}

/** The cards that a text names, as JSON, board text or an attribute would write them. */
export function cardsIn(text: string): Set<string> {
  const words = new Set(text.replaceAll('\\n', ' ').split(/[\s"'\\,:[\]<>]+/));
  return new Set(DECK.filter((card) => words.has(card)));
}
