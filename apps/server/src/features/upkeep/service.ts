import { KEPT_DAYS } from '@under-par/protocol';

import { after } from '../../platform/clock';
import { transaction } from '../../platform/db/transaction';
import type { DueWork } from '../../platform/sweeper';
import { deleteExpired, deleteUsers, type PlayerLifecycle } from '../accounts';
import { deletePosts } from '../challenges';
import type { Environment } from '../environment';
import { deleteClosedReports } from '../moderation';
import { deletePlayers } from '../players';
import { deletePuzzlers } from '../puzzles';
import { clearRooms } from '../rooms';
import { deleteSolo } from '../solo';
import { findGoneGuests, findIdleGuests, findUnusedPlayers, lockIdleRooms } from './store';

const HOUR_MS = 3_600_000;

/** Small, so that neither a player nor a shutdown waits long for a sweep. */
const BATCH = 50;

/** Clears abandoned guests and rooms. No result or replay ever goes with them. */
export class Upkeep implements DueWork {
  #dueAt = new Date(0);

  constructor(
    private readonly env: Environment,
    private readonly lifecycle: PlayerLifecycle,
  ) {}

  /** Any node may call it at any time. */
  async runDue(now: Date): Promise<Date> {
    if (now < this.#dueAt) return this.#dueAt;
    const { db } = this.env;
    const [short, long] = [KEPT_DAYS.short, KEPT_DAYS.long].map((days) =>
      after(now, -days * 24 * HOUR_MS),
    ) as [Date, Date];

    const guests = await findIdleGuests(db, short, BATCH);
    for (const id of guests) await this.lifecycle.erase(id, { unseenSince: short });
    const rooms = await transaction(db, async (tx) => {
      const ids = await lockIdleRooms(tx, { short, long }, BATCH);
      await deletePosts(tx, ids);
      await clearRooms(tx, ids);
      return ids;
    });

    // These guests' cookies have expired. Their public results stay; only they could read the rest.
    const gone = await findGoneGuests(db, long, BATCH);
    await deleteSolo(db, gone);
    await deletePuzzlers(db, gone);
    await deleteUsers(db, gone);
    const unused = await findUnusedPlayers(db, BATCH);
    await deletePlayers(db, unused);
    if ([guests, rooms, gone, unused].some(({ length }) => length === BATCH)) return now;

    await deleteExpired(db, now);
    await deleteClosedReports(db, long);
    return (this.#dueAt = after(now, HOUR_MS));
  }
}
