import type { Db } from '../../platform/db/database';

/**
 * What one feature stores about a player. A feature with a table that names a player implements
 * this, and `services.ts` lists it. Features are called from the top floor down, with the players
 * locked, and a merge or an erasure is one transaction.
 */
export interface PlayerData {
  /** Other players whom a merge would change. Players are locked all at once, in one order. */
  bystanders?(tx: Db, playerIds: string[], now: Date): Promise<string[]>;
  /** Takes any locks of its own, before any feature writes. */
  lock?(tx: Db, playerIds: string[]): Promise<void>;
  merge(tx: Db, merge: Merge): Promise<void>;
  erase(tx: Db, playerId: string, now: Date): Promise<void>;
  /** Its fields of the player's export. A list that holds logs is given as `Pages`. */
  export(db: Db, playerId: string, now: Date): Promise<object>;
  /** The places that the player's attempts took in this feature's contests, by attempt. */
  places?(db: Db, playerId: string, now: Date): Promise<(readonly [string, number | null])[]>;
}

/** A guest, whose data all goes to another player. */
interface Merge {
  readonly fromId: string;
  readonly toId: string;
  readonly clashes: readonly Clash[];
  readonly now: Date;
}

/** A contest that both players began. Only one of their two attempts counts after the merge. */
export interface Clash {
  readonly contestId: string;
  readonly keptId: string;
  readonly displacedId: string;
}
