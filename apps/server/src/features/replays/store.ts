import type { Db } from '../../platform/db/database';
import type { Prisma } from '../../platform/db/generated/client';

/** Names are joined at each read, so that a change of name shows everywhere. */
const include = { deal: true, player: { select: { name: true, bot: true } } } as const;

export type StoredReplay = Prisma.AttemptGetPayload<{ include: typeof include }>;

export function findReplay(db: Db, id: string): Promise<StoredReplay | null> {
  return db.attempt.findUnique({ where: { id }, include });
}

/** A race's attempts that count, by place. */
export async function findRacers(
  db: Db,
  raceId: string,
): Promise<(StoredReplay & { place: number | null })[]> {
  const seats = await db.seat.findMany({
    where: { raceId, attempt: { superseded: false } },
    orderBy: [{ place: 'asc' }, { lane: 'asc' }],
    include: { attempt: { include } },
  });
  return seats.map(({ attempt, place }) => ({ ...attempt, place }));
}

/** These replays, in this order. */
export async function findReplays(db: Db, ids: readonly string[]): Promise<StoredReplay[]> {
  const rows = await db.attempt.findMany({ where: { id: { in: [...ids] } }, include });
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
