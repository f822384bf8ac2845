// A blind survey's games as lines of JSON, so that it can stop at any time and go on later.
import { appendFileSync, readFileSync, statSync } from 'node:fs';

import { ok, refuse, type Result } from '@under-par/engine';
import type { BlindGame } from '@under-par/solver/blind';

import { describeSystemError, isSystemError } from '../terminal';

const MOST_BYTES = 100_000_000;
const FIGURES = ['expected', 'perfect', 'blind', 'longestRun'] as const;

/** A game, and a name for its rules and deal that is the same in every survey. */
type Entry = BlindGame & { readonly deal: string };

export interface GamesLog {
  readonly find: (deal: string) => BlindGame | undefined;
  readonly add: (deal: string, game: BlindGame) => void;
}

/** Reads a log, or makes it. With no file, the games are only kept in memory. */
export function openGamesLog(file?: string): Result<GamesLog, 'bad-log', { message: string }> {
  const games = new Map<string, BlindGame>();
  let text = '';
  if (file !== undefined) {
    try {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats && !stats.isFile()) return refuse('bad-log', { message: 'is not a file' });
      if (stats && stats.size > MOST_BYTES) return refuse('bad-log', { message: 'is over 100 MB' });
      // A file that cannot be written should fail now, and not after the first game.
      appendFileSync(file, '');
      text = readFileSync(file, 'utf8');
    } catch (error) {
      if (!isSystemError(error)) throw error;
      return refuse('bad-log', { message: describeSystemError(error) });
    }
  }
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    const entry = parseEntry(line);
    if (!entry) {
      return refuse('bad-log', { message: `line ${index + 1} is not a game of a blind survey` });
    }
    games.set(entry.deal, entry);
  }

  let separator = /[^\n]$/.test(text) ? '\n' : '';
  return ok({
    find: (deal) => games.get(deal),
    add(deal, game) {
      games.set(deal, game);
      if (file !== undefined)
        appendFileSync(file, `${separator}${JSON.stringify({ deal, ...game })}\n`);
      separator = '';
    },
  });
}

function parseEntry(line: string): Entry | undefined {
  try {
    const entry = JSON.parse(line) as Entry;
    const isWhole =
      typeof entry.deal === 'string' && FIGURES.every((name) => Number.isFinite(entry[name]));
    return isWhole ? entry : undefined;
  } catch {
    return undefined;
  }
}
