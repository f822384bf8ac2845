import type { Database, Db } from '../../platform/db/database';
import { rowsFor } from '../../platform/db/rows';
import { transaction } from '../../platform/db/transaction';
import type { DueWork } from '../../platform/sweeper';

/** Handles settled races, in the transaction that deletes their `settled_race` rows. */
export type RaceConsumer = (tx: Db, raceIds: string[]) => Promise<void>;

const RACES_AT_ONCE = 100;

/**
 * Hands each settled race to each consumer exactly once, across kills and several nodes. Settling
 * a race leaves a row for each, and a sweep takes it later, outside the race's locks.
 */
export class SettledRaces implements DueWork {
  /** A consumer's name is stored, so it must not change. */
  constructor(
    private readonly db: Database,
    private readonly consumers: Readonly<Record<string, RaceConsumer>>,
  ) {}

  async add(tx: Db, raceId: string): Promise<void> {
    const data = Object.keys(this.consumers).map((consumer) => ({ raceId, consumer }));
    // Raw SQL: a hot path.
    await tx.$executeRaw`INSERT INTO settled_race ${rowsFor('settled_race', data)}`;
  }

  async runDue(now: Date): Promise<Date | null> {
    const waiting = await this.db.settledRace.groupBy({ by: ['consumer'] });
    // Side by side, so that a consumer that fails holds up no other.
    const counts = await Promise.all(waiting.map(({ consumer }) => this.#handOver(consumer)));
    return counts.includes(RACES_AT_ONCE) ? now : null;
  }

  async #handOver(name: string): Promise<number> {
    const consume = this.consumers[name];
    // During an upgrade, a newer node may have a consumer that this one lacks.
    if (!consume) return 0;
    return transaction(this.db, async (tx) => {
      // Raw SQL: a lock, so that no two nodes take the same row.
      const taken = await tx.$queryRaw<{ raceId: string }[]>`
        DELETE FROM settled_race WHERE consumer = ${name} AND "raceId" = ANY(ARRAY(
          SELECT "raceId" FROM settled_race WHERE consumer = ${name}
          LIMIT ${RACES_AT_ONCE} FOR UPDATE SKIP LOCKED
        ))
        RETURNING "raceId"`;
      const raceIds = taken.map(({ raceId }) => raceId);
      if (raceIds.length > 0) await consume(tx, raceIds);
      return taken.length;
    });
  }
}
