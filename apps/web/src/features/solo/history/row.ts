import { includesEntry, mergeEntry, type SoloEntry, type SoloRecord } from '@under-par/protocol';

/** An entry as a browser keeps it. */
export interface Row {
  readonly entry: SoloEntry;
  /** What the server is known to have of it. */
  readonly copy?: {
    readonly playerId: string;
    /** The entry's revision when it was last fetched, or 0 if it has only been sent. */
    readonly revision: number;
    /** Whether that copy has everything that this one has. */
    readonly whole: boolean;
  };
}

/** Merges two rows for one entry. Returns `ours` itself if `theirs` adds nothing. */
export function mergeRow(ours: Row | undefined, theirs: Row): Row {
  if (!ours) return theirs;
  const gains = !includesEntry(ours.entry, theirs.entry);
  if (!gains && !theirs.copy) return ours;
  const entry = gains ? mergeEntry(ours.entry, theirs.entry) : ours.entry;
  const playerId = (theirs.copy ?? ours.copy)?.playerId;
  if (playerId === undefined) return { entry };
  const copied = [ours, theirs].filter(({ copy }) => copy?.playerId === playerId);
  const revision = Math.max(...copied.map(({ copy }) => copy?.revision ?? 0));
  const whole = copied.some((row) => row.copy?.whole && includesEntry(row.entry, entry));
  return { entry, copy: { playerId, revision, whole } };
}

export function isSavedFor(playerId: string, { copy }: Row): boolean {
  return copy?.playerId === playerId && copy.whole;
}

/** By the entry's id. */
export type Rows = ReadonlyMap<string, Row>;

export function entriesOf(rows: Rows): SoloEntry[] {
  return [...rows.values()].map(({ entry }) => entry);
}

export function recordsOf(rows: Rows): SoloRecord[] {
  return entriesOf(rows).filter((entry) => entry.kind === 'record');
}
