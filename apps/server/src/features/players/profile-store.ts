import type { LevelRecord, PlayerView } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

/** A guest's id leads on to the player whom they were merged into. */
export async function findProfile(
  db: Db,
  id: string,
): Promise<(PlayerView & { createdAt: Date }) | undefined> {
  const player = await db.player.findFirst({ where: { id, deletedAt: null, bot: false } });
  return player?.mergedInto ? findProfile(db, player.mergedInto) : (player ?? undefined);
}

type HoleRecord = Omit<LevelRecord, 'level'> & { hole: number };

export async function readHoleRecords(db: Db, playerId: string): Promise<Map<number, HoleRecord>> {
  const rows = await db.$queryRaw<HoleRecord[]>`
    SELECT hole, count(*)::int AS played, (count(*) FILTER (WHERE score <= 0))::int AS cleared,
      (count(*) FILTER (WHERE score = perfect))::int AS perfects
    FROM entry WHERE "playerId" = ${playerId} AND score IS NOT NULL GROUP BY hole`;
  return new Map(rows.map((row) => [row.hole, row]));
}
