import {
  type FlagReason,
  type ModerationQueue,
  type ModerationRow,
  type NamedThing,
  NO_NAME,
  parseRoomCode,
  REPORT_REASONS,
  type ReportReason,
} from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { Report } from '../../platform/db/generated/client';
import { findTournament, parseTournamentId } from '../tournaments';

const ROWS_IN_QUEUE = 100;
const REPORTS_IN_DOSSIER = 100;

/** A room or a tournament, with the player who answers for its name. */
export interface Thing extends NamedThing {
  readonly name: string | null;
  readonly playerId: string;
}

/** A room is found by its id or its code. The site's own tournaments have nobody to answer for them. */
export async function findThing(
  db: Db,
  kind: Thing['kind'],
  text: string,
): Promise<Thing | undefined> {
  if (kind === 'tournament') {
    const found = await findTournament(db, parseTournamentId(text));
    if (!found?.organiserId) return undefined;
    const { id, name, hiddenName, organiserId: playerId } = found;
    return { kind, id, name, playerId, isHidden: name === NO_NAME && hiddenName !== null };
  }
  const room = await db.room.findFirst({
    where: { OR: [{ id: text }, { code: parseRoomCode(text) ?? '' }] },
  });
  if (!room) return undefined;
  return {
    kind,
    id: room.id,
    name: room.name,
    playerId: room.ownerId,
    isHidden: room.name === null && room.hiddenName !== null,
  };
}

/** As a report names a room or a tournament. */
export function keyOf({ kind, id }: Pick<Thing, 'kind' | 'id'>): string {
  return `${kind}/${id}`;
}

export function findThingByKey(db: Db, key: string): Promise<Thing | undefined> {
  const [kind, id = ''] = key.split('/');
  return findThing(db, kind as Thing['kind'], id);
}

/** What a report or a flag says, apart from who made it and when. */
export type Complaint = Pick<Report, 'reason' | 'thing' | 'name' | 'note' | 'figure' | 'attempts'>;

export interface NewReport extends Partial<
  Pick<Report, 'reporterId' | 'note' | 'name' | 'thing' | 'figure' | 'attempts'>
> {
  readonly playerId: string;
  readonly reason: ReportReason | FlagReason;
  readonly createdAt: Date;
}

/** One reporter has one open report for each player, reason and name. Another replaces it. */
export async function saveReport(tx: Db, report: NewReport): Promise<void> {
  const { playerId, reporterId = null, reason, thing = null } = report;
  const where = { playerId, reporterId, reason, thing, closedAt: null };
  const { count } = await tx.report.updateMany({
    where,
    data: { ...report, createdAt: undefined },
  });
  if (count === 0) await tx.report.create({ data: report, select: { id: true } });
}

export function findOpenFlag(db: Db, { playerId, reason }: NewReport): Promise<Report | null> {
  return db.report.findFirst({ where: { playerId, reason, closedAt: null } });
}

/** Whether a moderator has closed a flag that rested on the same name, or on any of the same attempts. */
export async function wasDismissed(
  db: Db,
  { playerId, reason, name, thing = null, attempts }: NewReport,
): Promise<boolean> {
  const same = attempts ? { attempts: { hasSome: attempts } } : { name, thing };
  return (
    (await db.report.count({ where: { playerId, reason, closedAt: { not: null }, ...same } })) > 0
  );
}

export async function closeReports(tx: Db, playerId: string, closedAt: Date): Promise<void> {
  await tx.report.updateMany({ where: { playerId, closedAt: null }, data: { closedAt } });
}

/** Those that were closed last. */
export async function reopenReports(tx: Db, playerId: string): Promise<void> {
  const { _max } = await tx.report.aggregate({ where: { playerId }, _max: { closedAt: true } });
  await tx.report.updateMany({
    where: { playerId, closedAt: _max.closedAt },
    data: { closedAt: null },
  });
}

export async function deleteClosedReports(db: Db, before: Date): Promise<void> {
  await db.report.deleteMany({ where: { closedAt: { lt: before } } });
}

/** The open ones first, and then the latest. */
export function findReports(
  db: Db,
  playerId: string,
): Promise<(Report & { reporter: { id: string; name: string } | null })[]> {
  return db.report.findMany({
    where: { playerId },
    orderBy: [{ closedAt: { sort: 'desc', nulls: 'first' } }, { createdAt: 'desc' }],
    take: REPORTS_IN_DOSSIER,
    include: { reporter: { select: { id: true, name: true } } },
  });
}

/** A banned player's reports stay open, so that they are back in the queue if the ban is undone. */
export async function readQueue(db: Db, exceptId = ''): Promise<ModerationQueue> {
  type Row = Omit<ModerationRow, 'since'> & { since: Date; players: number };
  const isReport = [...REPORT_REASONS];
  // Raw SQL: filtered counts, and the order that follows from them.
  const rows = await db.$queryRaw<Row[]>`
    SELECT player.id AS "playerId", player.name, "hiddenName", false AS banned, moderator,
      (count(*) FILTER (WHERE reason = ANY(${isReport})))::int AS reports,
      array_agg(DISTINCT reason) AS reasons, min(report."createdAt") AS since,
      (count(*) OVER ())::int AS players
    FROM report JOIN player ON player.id = "playerId"
    WHERE "closedAt" IS NULL AND "bannedAt" IS NULL AND player.id <> ${exceptId}
    GROUP BY player.id
    ORDER BY bool_or(reason <> ALL(${isReport})) DESC, reports DESC, since, player.id
    LIMIT ${ROWS_IN_QUEUE}`;
  return {
    rows: rows.map(
      ({ playerId, name, hiddenName, banned, moderator, reports, reasons, since }) => ({
        playerId,
        name,
        hiddenName,
        banned,
        moderator,
        reports,
        reasons,
        since: since.toISOString(),
      }),
    ),
    players: rows[0]?.players ?? 0,
  };
}
