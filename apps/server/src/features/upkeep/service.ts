import { after } from '../../platform/clock';
import type { Histories } from '../accounts/histories';
import type { Environment } from '../environment';
import {
  clearRooms,
  deleteExpired,
  deleteUnusedPlayers,
  findIdleGuests,
  findIdleRooms,
  retireGuests,
} from './store';

const HOUR_MS = 3_600_000;

/** For a guest who never played, and a room that was never named. */
const SHORT_DAYS = 30;
/** For the rest. By then a browser has dropped the cookie. */
const LONG_DAYS = 400;

/** Small, so that no player and no stop waits for it. */
const BATCH = 50;

/** Clears abandoned guests and rooms. No result or replay ever goes with them. */
export class Upkeep {
  #dueAt = new Date(0);

  constructor(
    private readonly env: Environment,
    private readonly histories: Histories,
  ) {}

  /** Any node may call it at any time. */
  async runDue(now: Date): Promise<Date> {
    if (now < this.#dueAt) return this.#dueAt;
    const { db } = this.env;
    const [short, long] = [SHORT_DAYS, LONG_DAYS].map((days) =>
      after(now, -days * 24 * HOUR_MS),
    ) as [Date, Date];

    const guests = await findIdleGuests(db, short, BATCH);
    for (const id of guests) await this.histories.erase(id, { unseenSince: short });
    const rooms = await db.$transaction(async (tx) => {
      const ids = await findIdleRooms(tx, { short, long }, BATCH);
      await clearRooms(tx, ids);
      return ids;
    });
    if (guests.length === BATCH || rooms.length === BATCH) return now;

    await retireGuests(db, long);
    await deleteUnusedPlayers(db);
    await deleteExpired(db, now);
    return (this.#dueAt = after(now, HOUR_MS));
  }
}
