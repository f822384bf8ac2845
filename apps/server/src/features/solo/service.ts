import { ok, refuse, type Result } from '@under-par/engine';
import {
  entryId,
  entrySize,
  includesEntry,
  LIMITS,
  mergeEntry,
  recordId,
  type SoloEntry,
  type SoloEntryInput,
  type SoloPage,
  type SoloSaved,
} from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { transaction } from '../../platform/db/transaction';
import { WorkerQueue } from '../../platform/workers';
import type { Environment } from '../environment';
import { lockPlayers } from '../players';
import type { Checked, Claim } from './check';
import { findEntry, measureHistory, readPage, writeEntry } from './store';

/** The solo play that players keep on the server, so that it follows them to other browsers. */
export class SoloHistories {
  readonly #checker = new WorkerQueue<Claim, Checked>(new URL('./checker-worker', import.meta.url));

  constructor(private readonly env: Environment) {}

  /** Merges entries into a player's history. One that is refused does not hold back the others. */
  async save(
    playerId: string,
    inputs: readonly SoloEntryInput[],
  ): Promise<Result<SoloSaved[], 'no-player'>> {
    const checked: SoloSaved[] = [];
    // One job at a time, so that players take turns at the worker.
    for (const input of inputs) checked.push(await this.#check(playerId, input));
    return transaction(this.env.db, async (tx) => {
      if (!(await lockPlayers(tx, [playerId]))) return refuse('no-player');
      const history = await measureHistory(tx, playerId);
      const saved: SoloSaved[] = [];
      for (const it of checked) saved.push(it.ok ? await add(tx, playerId, it.value, history) : it);
      return ok(saved);
    });
  }

  /** What has changed since a revision. */
  page(playerId: string, after: number): Promise<SoloPage> {
    return readPage(this.env.db, playerId, after);
  }

  stop(): Promise<void> {
    return this.#checker.stop();
  }

  async #check(playerId: string, input: SoloEntryInput): Promise<SoloSaved> {
    if (input.kind === 'baseline') return ok(input);
    // A typed-in board is unchecked text, so it cannot serve as a key until the worker has read it.
    const stored =
      input.number === null ? undefined : await findEntry(this.env.db, playerId, recordId(input));
    const dealt =
      stored?.kind === 'record' ? { board: stored.board, perfect: stored.perfect } : undefined;
    return this.#checker.run({ record: input, dealt });
  }
}

/** Merges one entry, within the limits, and updates the history's counters. */
async function add(
  tx: Db,
  playerId: string,
  incoming: SoloEntry,
  history: { entries: number; size: number; revision: number },
): Promise<SoloSaved> {
  const stored = await findEntry(tx, playerId, entryId(incoming));
  if (stored && includesEntry(stored, incoming)) return ok(stored);
  const entry = mergeEntry(stored, incoming);
  const games = entry.kind === 'record' ? entry.games.length : 0;
  if (games > LIMITS.soloGamesOfDeal || entrySize(entry) > LIMITS.soloLogsOfDeal) {
    return refuse('too-large');
  }
  const entries = history.entries + (stored ? 0 : 1);
  const size = history.size + entrySize(entry) - (stored ? entrySize(stored) : 0);
  if ((!stored && entries > LIMITS.soloEntriesOfPlayer) || size > LIMITS.soloLogsOfPlayer) {
    return refuse('history-full');
  }
  Object.assign(history, { entries, size, revision: history.revision + 1 });
  await writeEntry(tx, playerId, entry, history.revision);
  return ok(entry);
}
