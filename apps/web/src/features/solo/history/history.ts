import {
  entryId,
  recordId,
  type SelfView,
  type SoloDealId,
  type SoloEntry,
  type SoloRecord,
} from '@under-par/protocol';
import * as v from 'valibot';

import { Store } from '@/state/store';

import {
  type Archive,
  type Change,
  entriesOf,
  isSavedFor,
  mergeRow,
  recordsOf,
  type Row,
  type RowKey,
  type Rows,
} from './archive';

export const ownerSchema = v.object({
  /** The signed-in player's id. With none, the history is the browser's own. */
  account: v.nullable(v.string()),
  /** A guest who has used "continue elsewhere", and whose history is therefore synced too. */
  guest: v.nullable(v.string()),
  /** Rises when a history is removed from the browser, so that other tabs drop its games. */
  era: v.number(),
});

/** Whose solo history a browser holds. */
type Owner = v.InferOutput<typeof ownerSchema>;

export const NO_OWNER: Owner = { account: null, guest: null, era: 0 };

/** Signing in adopts the browser's history. Signing out removes it from the browser. */
function ownerFor(player: SelfView | null, { account, guest, era }: Owner): Owner {
  const next = player?.username ? player.id : null;
  return {
    account: next,
    guest: next === null && guest === player?.id ? guest : null,
    era: account === null || account === next ? era : era + 1,
  };
}

/** In the archive, the owner of the rows that belong to no account. */
const BROWSER = '';

/** This browser's copy of its player's solo history. */
export class SoloHistory {
  readonly rows = new Store<Rows>(new Map());
  /** Whether the last write was refused, so that what is in memory will not outlast the page. */
  readonly unstored = new Store(false);
  #lastOwner: Owner;
  #loading: Promise<void> | undefined;

  constructor(
    private readonly archive: Archive,
    readonly owner: Store<Owner>,
  ) {
    this.#lastOwner = owner.get();
    owner.subscribe(() => {
      const [was, is] = [this.#lastOwner, (this.#lastOwner = owner.get())];
      if (was.era !== is.era) this.rows.set(new Map());
      if (was.era !== is.era || was.account !== is.account) void this.reload();
    });
  }

  /** Resolves once the archive has been read. */
  ready(): Promise<void> {
    return this.#loading ?? this.reload();
  }

  /** Loads what other tabs have stored. */
  reload(): Promise<void> {
    return (this.#loading = this.#load());
  }

  /** The player whose account on the server this history is synced with, if any. */
  syncedPlayerId(): string | null {
    const { account, guest } = this.owner.get();
    return account ?? guest;
  }

  entries(): SoloEntry[] {
    return entriesOf(this.rows.get());
  }

  records(): SoloRecord[] {
    return recordsOf(this.rows.get());
  }

  record(deal: SoloDealId): SoloRecord | undefined {
    const entry = this.rows.get().get(recordId(deal))?.entry;
    return entry?.kind === 'record' ? entry : undefined;
  }

  /** Merges entries into memory at once, and resolves to whether they were also stored. */
  merge(entries: readonly SoloEntry[]): Promise<boolean> {
    return this.mergeRows(entries.map((entry) => ({ entry })));
  }

  mergeRows(rows: readonly Row[]): Promise<boolean> {
    return this.#change(rows.map((row) => [entryId(row.entry), (old) => mergeRow(old, row)]));
  }

  /** Ends an unfinished game as lost. Its moves are kept, and a win later still counts. */
  giveUp(deal: SoloDealId, now: number): void {
    const record = this.record(deal);
    if (record) void this.merge([{ ...record, gaveUpAt: now }]);
  }

  /** Forgets what the server was known to have. */
  async forgetServerCopies(): Promise<void> {
    const forget: Change = (row) => row && { entry: row.entry };
    await this.#change([...this.rows.get().keys()].map((id) => [id, forget]));
  }

  /** Call when the browser signs in or out. */
  setPlayer(player: SelfView | null): void {
    const was = this.owner.get();
    const is = ownerFor(player, was);
    if (is.account !== was.account || is.guest !== was.guest) this.owner.set(is);
  }

  async erase(playerId: string): Promise<void> {
    const owners = [playerId, BROWSER];
    const keys = (await this.archive.read()).map(([key]) => key);
    await this.archive.remove(keys.filter(([owner]) => owners.includes(owner)));
    this.owner.set({ account: null, guest: null, era: this.owner.get().era + 1 });
  }

  #currentOwnerId(): string {
    return this.owner.get().account ?? BROWSER;
  }

  async #change(changes: readonly [id: string, Change][]): Promise<boolean> {
    this.#applyInMemory(changes);
    const ownerId = this.#currentOwnerId();
    const stored = await this.archive.change(
      changes.map(([id, change]) => [[ownerId, id], change]),
    );
    if (stored === this.unstored.get()) this.unstored.set(!stored);
    return stored;
  }

  #applyInMemory(changes: readonly [id: string, Change][]): void {
    const before = this.rows.get();
    const rows = new Map(before);
    for (const [id, change] of changes) {
      const row = change(rows.get(id));
      if (row) rows.set(id, row);
    }
    if (changes.some(([id]) => rows.get(id) !== before.get(id))) this.rows.set(rows);
  }

  async #load(): Promise<void> {
    const [ownerId, { era }] = [this.#currentOwnerId(), this.owner.get()];
    const stored = await this.archive.read();
    // The owner changed during the read, and that change has started a newer load.
    if (ownerId !== this.#currentOwnerId() || era !== this.owner.get().era) return this.#loading;
    const own = stored.filter(([[owner]]) => owner === ownerId);
    this.#applyInMemory(own.map(([[, id], row]) => [id, (old) => mergeRow(old, row)]));

    const others = stored.filter(([[owner]]) => owner !== ownerId);
    const adopted = others.filter(([[owner]]) => owner === BROWSER);
    // Drop other players' rows once the server has them. Unsent ones wait for their next sign-in.
    const removable = others.filter(([[owner], row]) => isSavedFor(owner, row));
    if (adopted.length > 0 && (await this.merge(adopted.map(([, { entry }]) => entry)))) {
      removable.push(...adopted);
    }
    if (removable.length > 0) await this.archive.remove(removable.map(([key]): RowKey => key));
  }
}
