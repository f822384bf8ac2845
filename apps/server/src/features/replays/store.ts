import { LEVELS } from '@under-par/engine';
import { type BrowseInput, contestsWhere } from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { isOpenTo, type Viewer } from '../attempts';

const DAY_MS = 86_400_000;

/** Names are joined at each read, so that a change of name shows everywhere. */
const include = { deal: true, player: { select: { name: true, bot: true } } } as const;

export type StoredReplay = Prisma.AttemptGetPayload<{ include: typeof include }>;

export function findReplay(db: Db, id: string): Promise<StoredReplay | null> {
  return db.attempt.findFirst({ where: { id, hidden: false }, include });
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

type Filter = Pick<BrowseInput, 'level' | 'playerId'>;

interface Window {
  readonly skip: number;
  readonly take: number;
}

const ATTEMPTS = Prisma.sql`
  attempt JOIN deal ON deal.id = attempt."dealId" JOIN player ON player.id = attempt."playerId"`;

export function listRecent(
  db: Db,
  filter: Filter,
  viewer: Viewer,
  { skip, take }: Window,
): Promise<StoredReplay[]> {
  return list(
    db,
    Prisma.sql`
    SELECT attempt.id FROM ${ATTEMPTS}
    WHERE attempt."finalAt" IS NOT NULL AND ${isListed(filter, viewer)}
    ORDER BY attempt."finalAt" DESC, attempt.id OFFSET ${skip} LIMIT ${take}`,
  );
}

/** The best line on each deal of the last 24 hours: nearest to perfect first, then hardest. */
export function listBest(
  db: Db,
  filter: Filter,
  viewer: Viewer,
  { skip, take }: Window,
): Promise<StoredReplay[]> {
  return list(
    db,
    Prisma.sql`
    SELECT id FROM (
      SELECT DISTINCT ON (deal.id) attempt.id, "bestScore" - perfect AS behind, level, "bestMs"
      FROM ${ATTEMPTS}
      WHERE attempt."finalAt" > ${after(viewer.now, -DAY_MS)} AND NOT attempt.superseded
        AND attempt.contest = ANY(${contestsWhere('ranked')}) AND ${isListed(filter, viewer)}
      ORDER BY deal.id, "bestScore", "bestMs", attempt.id
    ) best
    ORDER BY behind, array_position(${LEVELS}::text[], level) DESC, "bestMs", id
    OFFSET ${skip} LIMIT ${take}`,
  );
}

/** The other lines on a replay's deal: the viewer's own first, then the best. */
export function listRivals(
  db: Db,
  { id, dealId }: StoredReplay,
  viewer: Viewer,
  take: number,
): Promise<StoredReplay[]> {
  return list(
    db,
    Prisma.sql`
    SELECT id FROM attempt
    WHERE "dealId" = ${dealId} AND id <> ${id} AND seq > 0 AND ${isOpenTo(viewer)}
    ORDER BY "playerId" = ${viewer.playerId} DESC, "bestScore", "bestMs", id LIMIT ${take}`,
  );
}

/** Lists leave out attempts with nothing to watch, and bots unless they are asked for. */
function isListed({ level, playerId }: Filter, viewer: Viewer): Prisma.Sql {
  return Prisma.sql`attempt.seq > 0
    AND ${playerId ? Prisma.sql`attempt."playerId" = ${playerId}` : Prisma.sql`NOT player.bot`}
    ${level ? Prisma.sql`AND deal.level = ${level}` : Prisma.empty}
    AND ${isOpenTo(viewer)}`;
}

async function list(db: Db, idsInOrder: Prisma.Sql): Promise<StoredReplay[]> {
  // Raw SQL: the access rule picks the rows. The client then reads them.
  const ids = (await db.$queryRaw<{ id: string }[]>(idsInOrder)).map(({ id }) => id);
  const rows = await db.attempt.findMany({ where: { id: { in: ids } }, include });
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
