// Tournaments and their holes.
import { NO_NAME, type TournamentSummary } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { withDates } from '../../platform/db/rows';
import { withNameHidden } from '../players';
import { headOf, type Hole, spanOf, type Terms, type Tournament } from './tournament';
import type { Window } from './windows';

const LISTED_FOR_PLAYER = 20;
/** Ten years of weekly leagues. */
const LISTED_IN_CLUB = 520;
const PAST_OPENS = 5;

const WON = { entrants: { some: { champion: true } } };
const SOONEST = { orderBy: { startsAt: 'asc' }, take: 1 } as const;

export async function findTournament(db: Db, id: string): Promise<Tournament | undefined> {
  // Raw SQL: a hot path, since every call and every watch begins with it.
  const [found] = await db.$queryRaw<{ json: string }[]>`
    SELECT json_build_object('row', tournament, 'holes', ARRAY(
      SELECT to_json(hole) FROM tournament_hole hole WHERE "tournamentId" = tournament.id ORDER BY number
    ))::text AS json
    FROM tournament WHERE id = ${id}`;
  if (!found) return undefined;
  const { row, holes } = JSON.parse(found.json) as { row: Tournament; holes: Hole[] };
  return { ...withDates(row), holes: holes.map(withDates) };
}

/** Every change but a result takes this lock: after the players', and before any attempt's. */
export async function lockTournament(tx: Db, id: string): Promise<Tournament | undefined> {
  // Raw SQL: a lock.
  await tx.$executeRaw`SELECT FROM tournament WHERE id = ${id} FOR NO KEY UPDATE`;
  return findTournament(tx, id);
}

/** Locks the tournaments that these players organise or have joined. */
export async function lockTournamentsOf(tx: Db, playerIds: string[]): Promise<void> {
  // Raw SQL: a lock.
  await tx.$executeRaw`
    SELECT FROM tournament WHERE id IN (
      SELECT "tournamentId" FROM entrant WHERE "playerId" = ANY(${playerIds})
      UNION SELECT id FROM tournament WHERE "organiserId" = ANY(${playerIds})
    )
    ORDER BY id FOR NO KEY UPDATE`;
}

export type NewTournament = Terms &
  Pick<Tournament, 'id' | 'organiserId' | 'roomId' | 'weeklyAt'> &
  Partial<Pick<Tournament, 'hiddenName'>>;

/** Says false if its id is taken, or another node has made this week's Open. */
export async function insertTournament(
  tx: Db,
  { plan, ...tournament }: NewTournament,
  windows: readonly Window[],
): Promise<boolean> {
  const span = spanOf(windows);
  const data = { ...tournament, ...span, dueAt: span.startsAt, plan: plan ?? Prisma.DbNull };
  const { count } = await tx.tournament.createMany({ data, skipDuplicates: true });
  if (count === 1) await replaceHoles(tx, tournament.id, windows);
  return count === 1;
}

export async function replaceHoles(
  tx: Db,
  tournamentId: string,
  windows: readonly Window[],
): Promise<void> {
  const data = windows.map(({ opensAt, closesAt }, index) => ({
    tournamentId,
    number: index + 1,
    opensAt,
    closesAt,
  }));
  await tx.tournamentHole.deleteMany({ where: { tournamentId } });
  await tx.tournamentHole.createMany({ data });
}

export async function updateHole(
  tx: Db,
  tournamentId: string,
  number: number,
  data: Partial<Omit<Hole, 'number'>>,
): Promise<void> {
  await tx.tournamentHole.updateMany({ where: { tournamentId, number }, data });
}

type Changes = Partial<Omit<Tournament, 'id' | 'holes' | 'revision'>>;

/** Makes a change that watchers are to be told of. */
export async function revise(tx: Db, id: string, { plan, ...changes }: Changes): Promise<void> {
  const data = { ...changes, plan: plan === null ? Prisma.DbNull : plan };
  await tx.tournament.updateMany({ where: { id }, data: { ...data, revision: { increment: 1 } } });
}

/** A league hands its name on, so the leagues that follow it under the same name change too. */
export async function setTournamentNameHidden(tx: Db, id: string, hidden: boolean): Promise<void> {
  const first = await lockTournament(tx, id);
  const field = hidden ? 'name' : 'hiddenName';
  let tournament = first;
  while (tournament && tournament[field] === first?.[field]) {
    await revise(tx, tournament.id, withNameHidden(tournament, hidden, NO_NAME));
    tournament = tournament.nextCode ? await lockTournament(tx, tournament.nextCode) : undefined;
  }
}

export async function setDue(tx: Db, id: string, dueAt: Date | null): Promise<void> {
  await tx.tournament.updateMany({ where: { id }, data: { dueAt } });
}

/** Notes that some tournaments' results have changed. Those that have ended get new champions. */
export async function reviseResults(tx: Db, ids: string[]): Promise<void> {
  // Raw SQL: one column is set from another.
  await tx.$executeRaw`
    UPDATE tournament SET revision = revision + 1, "dueAt" = coalesce("dueAt", least("startsAt", "endsAt"))
    WHERE id = ANY(${ids})`;
}

export async function findFirstDue(db: Db): Promise<{ id: string; dueAt: Date | null } | null> {
  const where = { dueAt: { not: null } };
  return db.tournament.findFirst({
    where,
    orderBy: { dueAt: 'asc' },
    select: { id: true, dueAt: true },
  });
}

/** The weekly Opens that have not begun, whether or not they were cancelled. */
export async function findComingOpens(db: Db, now: Date): Promise<string[]> {
  const opens = await db.tournament.findMany({ where: { weeklyAt: { gt: now } } });
  return opens.map(({ id }) => id);
}

/** Those that have not ended, or have a champion. */
export function findTournamentsOfRoom(
  db: Db,
  roomId: string,
  now: Date,
): Promise<TournamentSummary[]> {
  const where = { roomId, cancelled: false, OR: [{ dueAt: { not: null } }, WON] };
  return findSummaries(db, { where, take: LISTED_IN_CLUB }, now);
}

/** The one that is on, or comes next. */
export async function findNextOfRoom(
  db: Db,
  roomId: string,
  now: Date,
): Promise<TournamentSummary | null> {
  const [next] = await findSummaries(
    db,
    { where: { roomId, ...unfinished(now) }, ...SOONEST },
    now,
  );
  return next ?? null;
}

export async function findTournamentsOf(
  db: Db,
  playerId: string,
  now: Date,
): Promise<TournamentSummary[]> {
  const joined = await db.entrant.findMany({
    where: { playerId, removed: false },
    orderBy: { joinedAt: 'desc' },
    take: LISTED_FOR_PLAYER,
  });
  const OR = [{ organiserId: playerId }, { id: { in: joined.map((one) => one.tournamentId) } }];
  return findSummaries(db, { where: { OR }, take: LISTED_FOR_PLAYER }, now);
}

/** The weekly Open that is on or comes next, and the last few that somebody won. */
export async function findOpens(
  db: Db,
  now: Date,
): Promise<[open: TournamentSummary | undefined, past: TournamentSummary[]]> {
  const weeklyAt = { not: null };
  const [[next], past] = await Promise.all([
    findSummaries(db, { where: { weeklyAt, ...unfinished(now) }, ...SOONEST }, now),
    findSummaries(db, { where: { weeklyAt, ...WON }, take: PAST_OPENS }, now),
  ]);
  return [next, past];
}

function unfinished(now: Date): Prisma.TournamentWhereInput {
  return { cancelled: false, dueAt: { not: null }, endsAt: { gt: now } };
}

/** The latest first, unless the query says otherwise. */
async function findSummaries(
  db: Db,
  query: Pick<Prisma.TournamentFindManyArgs, 'where' | 'take' | 'orderBy'>,
  now: Date,
): Promise<TournamentSummary[]> {
  const rows = await db.tournament.findMany({ orderBy: { startsAt: 'desc' }, ...query });
  if (rows.length === 0) return [];
  const tournamentId = { in: rows.map(({ id }) => id) };
  const [counts, champions] = await Promise.all([
    db.entrant.groupBy({
      by: ['tournamentId'],
      where: { tournamentId, removed: false, player: { bannedAt: null } },
      _count: true,
    }),
    db.entrant.findMany({
      where: { tournamentId, champion: true },
      orderBy: { joinedAt: 'asc' },
      select: { tournamentId: true, player: { select: { id: true, name: true } } },
    }),
  ]);
  return rows.map((row) => ({
    ...headOf(row, now),
    players: counts.find((count) => count.tournamentId === row.id)?._count ?? 0,
    champions: champions.flatMap((one) => (one.tournamentId === row.id ? one.player : [])),
  }));
}
