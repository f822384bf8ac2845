import {
  entryId,
  recordId,
  type SelfView,
  type SoloDealId,
  type SoloEntry,
  type SoloRecord,
} from '@under-par/protocol';

import { Store } from '@/state/store';

import type { Archive, Change, Place } from './archive';
import { type Owner, ownerFor } from './owner';
import { entriesOf, isSavedFor, joinRows, recordsOf, type Row, type Rows } from './row';

/** In the archive, the owner of the rows that belong to no account. */
const BROWSER = '';

/** This browser's copy of its player's solo history. */
export class SoloHistory {
  readonly rows = new Store<Rows>(new Map());
  /** Whether the last write was refused, so that what is in memory will not outlast the page. */
  readonly unstored = new Store(false);
  #held: Owner;
  #loading: Promise<void> | undefined;

  constructor(
    private readonly archive: Archive,
    readonly owner: Store<Owner>,
  ) {
    this.#held = owner.get();
    owner.subscribe(() => {
      const [was, is] = [this.#held, (this.#held = owner.get())];
      if (was.era !== is.era) this.rows.set(new Map());
      if (was.era !== is.era || was.account !== is.account) void this.reload();
    });
  }

  /** Resolves once the archive has been read. */
  ready(): Promise<void> {
    return this.#loading ?? this.reload();
  }

  /** Takes in what other tabs have stored. */
  reload(): Promise<void> {
    return (this.#loading = this.#load());
  }

  /** The player who keeps this history on the server too, if there is one. */
  keeper(): string | null {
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

  /** Merges entries in, at once. Then says whether they were stored. */
  keep(entries: readonly SoloEntry[]): Promise<boolean> {
    return this.join(entries.map((entry) => ({ entry })));
  }

  join(rows: readonly Row[]): Promise<boolean> {
    return this.#change(rows.map((row) => [entryId(row.entry), (old) => joinRows(old, row)]));
  }

  /** Ends an unfinished game as lost. Its moves are kept, and a win later still counts. */
  giveUp(deal: SoloDealId, now: number): void {
    const record = this.record(deal);
    if (record) void this.keep([{ ...record, gaveUpAt: now }]);
  }

  /** Forgets what the server was known to have. */
  async doubtCopies(): Promise<void> {
    const doubt: Change = (row) => row && { entry: row.entry };
    await this.#change([...this.rows.get().keys()].map((id) => [id, doubt]));
  }

  /** Follows the browser as it signs in or out. */
  become(player: SelfView | null): void {
    const was = this.owner.get();
    const is = ownerFor(player, was);
    if (is.account !== was.account || is.guest !== was.guest) this.owner.set(is);
  }

  async erase(playerId: string): Promise<void> {
    const owners = [playerId, BROWSER];
    const places = (await this.archive.read()).map(([place]) => place);
    await this.archive.remove(places.filter(([owner]) => owners.includes(owner)));
    this.owner.set({ account: null, guest: null, era: this.owner.get().era + 1 });
  }

  #shelf(): string {
    return this.owner.get().account ?? BROWSER;
  }

  async #change(changes: readonly [id: string, Change][]): Promise<boolean> {
    this.#remember(changes);
    const shelf = this.#shelf();
    const stored = await this.archive.change(changes.map(([id, change]) => [[shelf, id], change]));
    if (stored === this.unstored.get()) this.unstored.set(!stored);
    return stored;
  }

  #remember(changes: readonly [id: string, Change][]): void {
    const before = this.rows.get();
    const rows = new Map(before);
    for (const [id, change] of changes) {
      const row = change(rows.get(id));
      if (row) rows.set(id, row);
    }
    if (changes.some(([id]) => rows.get(id) !== before.get(id))) this.rows.set(rows);
  }

  async #load(): Promise<void> {
    const [shelf, { era }] = [this.#shelf(), this.owner.get()];
    const stored = await this.archive.read();
    // The load that the change of owner began takes over.
    if (shelf !== this.#shelf() || era !== this.owner.get().era) return this.#loading;
    const own = stored.filter(([[owner]]) => owner === shelf);
    this.#remember(own.map(([[, id], row]) => [id, (old) => joinRows(old, row)]));

    const others = stored.filter(([[owner]]) => owner !== shelf);
    const brought = others.filter(([[owner]]) => owner === BROWSER);
    // What a player who signed out had not yet sent waits here, unseen, for their return.
    const spare = others.filter(([[owner], row]) => isSavedFor(owner, row));
    if (brought.length > 0 && (await this.keep(brought.map(([, { entry }]) => entry)))) {
      spare.push(...brought);
    }
    if (spare.length > 0) await this.archive.remove(spare.map(([place]): Place => place));
  }
}
