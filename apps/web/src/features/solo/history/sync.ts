import type { Result } from '@under-par/engine';
import {
  entryId,
  entrySize,
  LIMITS,
  type SoloEntry,
  type SoloPage,
  type SoloSaved,
} from '@under-par/protocol';

import type { Problem } from '@/api/problem';
import { Store } from '@/state/store';

import { isSavedFor } from './archive';
import type { SoloHistory } from './history';

export interface SoloServer {
  save(playerId: string, entries: SoloEntry[]): Promise<Result<{ saved: SoloSaved[] }, Problem>>;
  page(playerId: string, after: number): Promise<Result<SoloPage, Problem>>;
}

/** Moves are batched for this long. A win is sent at once. */
const BATCH_MS = 3000;
const RETRY_MS = 15_000;

/** Keeps a browser's history and the server's the same. Any step of it can be repeated or lost. */
export class Sync {
  /** The entries that the server would not take, by id. One that changes is offered again. */
  readonly refused = new Store<ReadonlyMap<string, SoloEntry>>(new Map());
  #queue: Promise<void> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failing = false;

  constructor(
    private readonly history: SoloHistory,
    private readonly server: SoloServer,
  ) {}

  /**
   * Starts sending what is played, and fetching the history of whoever signs in. Every tab sees
   * each move, so only a visible one sends it.
   */
  start(isShown: () => boolean): void {
    this.history.rows.subscribe(() => isShown() && this.#schedule());
    this.history.owner.subscribe(() => void this.exchange());
  }

  /** Fetches what is new, and then sends. It resolves when that is done or has failed. */
  exchange(): Promise<void> {
    return this.#run(async (id) => (await this.#fetch(id)) && this.#send(id));
  }

  send(): Promise<void> {
    return this.#run((id) => this.#send(id));
  }

  /** The entries that the server lacks, and has not refused as they now are. */
  unsent(): SoloEntry[] {
    const playerId = this.history.syncedPlayerId();
    if (playerId === null) return [];
    const refused = this.refused.get();
    return [...this.history.rows.get()]
      .filter(([id, row]) => !isSavedFor(playerId, row) && refused.get(id) !== row.entry)
      .map(([, { entry }]) => entry);
  }

  #schedule(): void {
    const unsent = this.unsent();
    if (unsent.length === 0 || this.#failing) return;
    const hasWin = unsent.some((entry) => entry.kind === 'record' && entry.games[0]?.left === 0);
    if (hasWin) clearTimeout(this.#timer);
    else if (this.#timer) return;
    this.#timer = setTimeout(() => void this.send(), hasWin ? 0 : BATCH_MS);
  }

  #run(work: (playerId: string) => Promise<boolean>): Promise<void> {
    return (this.#queue = this.#queue.then(async () => {
      await this.history.ready();
      clearTimeout(this.#timer);
      this.#timer = undefined;
      const playerId = this.history.syncedPlayerId();
      this.#failing = playerId !== null && !(await work(playerId));
      if (!this.#failing) return;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => void this.exchange(), RETRY_MS);
    }));
  }

  async #fetch(playerId: string, { isRecheck } = { isRecheck: false }): Promise<boolean> {
    const revisions = (): number[] =>
      [...this.history.rows.get().values()].flatMap(({ copy }) =>
        copy?.playerId === playerId ? [copy.revision] : [],
      );
    for (;;) {
      const after = revisions().reduce((latest, revision) => Math.max(latest, revision), 0);
      const page = await this.server.page(playerId, after);
      if (!page.ok || this.history.syncedPlayerId() !== playerId) return false;
      const { rows, more, total } = page.value;
      await this.history.mergeRows(
        rows.map(({ entry, revision }) => ({ entry, copy: { playerId, revision, whole: true } })),
      );
      if (more) continue;
      if (total === revisions().length || isRecheck) return true;
      // The counts differ, as after a backup is restored, so fetch and compare everything again.
      await this.history.forgetServerCopies();
      return this.#fetch(playerId, { isRecheck: true });
    }
  }

  async #send(playerId: string): Promise<boolean> {
    for (const batch of batches(this.unsent())) {
      if (!(await this.#save(playerId, batch))) return false;
    }
    return true;
  }

  async #save(playerId: string, entries: SoloEntry[]): Promise<boolean> {
    const answer = await this.server.save(playerId, entries);
    if (this.history.syncedPlayerId() !== playerId) return false;
    if (answer.ok) {
      const { saved } = answer.value;
      this.#refuse(entries.filter((_, index) => !saved[index]?.ok));
      const copy = { playerId, revision: 0, whole: true };
      await this.history.mergeRows(
        saved.flatMap((it) => (it.ok ? [{ entry: it.value, copy }] : [])),
      );
      return true;
    }
    if (answer.code !== 'bad-input' && answer.code !== 'too-large') return false;
    // One invalid entry fails its whole batch, so send the entries one at a time.
    if (entries.length === 1) this.#refuse(entries);
    else for (const entry of entries) if (!(await this.#save(playerId, [entry]))) return false;
    return true;
  }

  #refuse(entries: readonly SoloEntry[]): void {
    if (entries.length === 0) return;
    const refused = entries.map((entry) => [entryId(entry), entry] as const);
    this.refused.set(new Map([...this.refused.get(), ...refused]));
  }
}

function* batches(entries: readonly SoloEntry[]): Generator<SoloEntry[]> {
  let [batch, size] = [[] as SoloEntry[], 0];
  for (const entry of entries) {
    size += entrySize(entry);
    if (batch.length === LIMITS.soloEntriesInSave || (batch[0] && size > LIMITS.soloLogsOfDeal)) {
      yield batch;
      [batch, size] = [[], entrySize(entry)];
    }
    batch.push(entry);
  }
  if (batch.length > 0) yield batch;
}
