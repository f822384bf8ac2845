import { PAR } from '@under-par/engine';
import { hasMoves, type SoloRecord } from '@under-par/protocol';

/** The result of a deal, over every line that was tried on it. */
export interface Outcome {
  readonly state: 'unplayed' | 'unfinished' | 'lost' | 'won';
  readonly best: number;
  readonly perfect: boolean;
  readonly clean: boolean;
  /** When it was first won, or else first given up, or else last played. */
  readonly at: number;
}

export function outcomeOf(record: SoloRecord): Outcome {
  const { games, gaveUpAt } = record;
  const best = Math.min(...games.map((game) => game.best));
  const wins = games.filter((game) => game.best <= PAR);
  if (wins.length > 0) {
    return {
      state: 'won',
      best,
      perfect: best === record.perfect,
      clean: wins.some(({ clean, wonAt }) => clean && !wasSpoiled(record, wonAt)),
      at: Math.min(...wins.map(({ wonAt }) => wonAt ?? 0)),
    };
  }
  const played = games.some(({ log }) => hasMoves(log));
  const state = !played ? 'unplayed' : gaveUpAt === null ? 'unfinished' : 'lost';
  return { state, best, perfect: false, clean: false, at: gaveUpAt ?? lastPlayed(record) };
}

/** Whether help or an undone draw came before a win, on any device. */
export function wasSpoiled({ games }: SoloRecord, wonAt: number | null): boolean {
  return games.some(({ spoiledAt }) => spoiledAt !== null && spoiledAt < (wonAt ?? 0));
}

function lastPlayed({ games }: SoloRecord): number {
  return games[0]?.playedAt ?? 0;
}

/** Latest first. */
export function unfinished(records: readonly SoloRecord[]): SoloRecord[] {
  return latestIn(records, ['unfinished']);
}

/** Latest first. */
export function finished(records: readonly SoloRecord[]): SoloRecord[] {
  return latestIn(records, ['won', 'lost']);
}

function latestIn(records: readonly SoloRecord[], states: Outcome['state'][]): SoloRecord[] {
  return records
    .filter((record) => states.includes(outcomeOf(record).state))
    .sort((a, b) => lastPlayed(b) - lastPlayed(a));
}
