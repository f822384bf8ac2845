// The play that is searched for signs of cheating.
import type { Rules } from '@under-par/engine';
import { contestsWhere } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { Line } from './measuring';
import type { Win } from './signs';

/** Moves the cursor on, and gives where it stood. Of two nodes that try at once, one gets nothing. */
export async function claimUntil(db: Db, until: Date, first: Date): Promise<Date | undefined> {
  await db.evidenceCursor.createMany({ data: { id: 1, until: first }, skipDuplicates: true });
  const cursor = await db.evidenceCursor.findFirstOrThrow();
  if (cursor.until >= until) return undefined;
  const { count } = await db.evidenceCursor.updateMany({ where: cursor, data: { until } });
  return count === 1 ? cursor.until : undefined;
}

/** Moves the cursor back, so that a search that was cut short is made again. */
export async function releaseSince(db: Db, since: Date): Promise<void> {
  await db.evidenceCursor.updateMany({ where: { until: { gt: since } }, data: { until: since } });
}

export interface Finished {
  readonly id: string;
  readonly playerId: string;
  readonly name: string;
  readonly contest: string;
  readonly isRated: boolean;
  /** It is at a hole, and reached the perfect score before any draw was undone. */
  readonly isCleanPerfect: boolean;
}

/** People's ranked attempts that became final in a span of time, and still count. */
export function findFinished(db: Db, after: Date, until: Date): Promise<Finished[]> {
  // Raw SQL: it compares two columns. Naming both values of `inForks` lets it use that column's index.
  return db.$queryRaw`
    SELECT attempt.id, "playerId", name, contest,
      EXISTS (SELECT FROM rated_seat WHERE "attemptId" = attempt.id) AS "isRated",
      contest = 'hole' AND "cleanScore" = goal AS "isCleanPerfect"
    FROM attempt JOIN player ON player.id = "playerId"
    WHERE contest = ANY(${contestsWhere('ranked')}) AND "inForks" IN (false, true)
      AND "finalAt" > ${after} AND "finalAt" <= ${until} AND NOT hidden AND NOT bot
    ORDER BY "finalAt"`;
}

/** In an attempt without undo, the clean line is the only one. */
export async function findCleanLine(db: Db, id: string): Promise<Line | undefined> {
  const attempt = await db.attempt.findUnique({ where: { id }, include: { deal: true } });
  if (!attempt) return undefined;
  const { undo, line, cleanLine, deal } = attempt;
  return { rules: deal.rules as Rules, board: deal.board, line: undo ? cleanLine : line };
}

export interface RatedResult {
  readonly attemptId: string;
  readonly wins: readonly (Win & { readonly attemptId: string })[];
}

/** A player's last rated races, the latest first. */
export async function findRatedResults(
  db: Db,
  playerId: string,
  take: number,
): Promise<RatedResult[]> {
  const seats = {
    select: { playerId: true, place: true, attempt: { select: { bestScore: true } } },
  };
  const rows = await db.ratedSeat.findMany({
    where: { playerId, ratedAt: { not: null } },
    orderBy: { ratedAt: 'desc' },
    take,
    select: { attemptId: true, seat: { select: { place: true } }, race: { select: { seats } } },
  });
  return rows.map(({ attemptId, seat, race }) => ({
    attemptId,
    wins: race.seats
      .filter(({ place }) => seat.place !== null && place !== null && place > seat.place)
      .map((rival) => ({
        attemptId,
        rivalId: rival.playerId,
        rivalScore: rival.attempt.bestScore,
      })),
  }));
}
