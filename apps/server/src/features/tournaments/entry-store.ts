// Who has joined a tournament, and their attempts at its holes.
import type { Rules } from '@under-par/engine';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { rowsFor, withDates } from '../../platform/db/rows';
import { attemptFromRow, type AttemptRow, type StoredAttempt } from '../attempts';
import { type Results, type Standings, standingsOf } from './points';
import { reviseResults } from './store';

export interface Entrant extends Results {
  readonly removed: boolean;
}

/**
 * Entries with the attempts that are results: signed, or moved in before the close. Scores are read
 * from there and not copied, so that a whole field can finish at once with no transaction each.
 * The limit makes the planner use the primary key, whatever its statistics.
 */
export const RESULTS = Prisma.sql`(
  SELECT * FROM tournament_entry, LATERAL (
    SELECT "bestScore" AS score FROM attempt
    WHERE id = "attemptId" AND "finalAt" IS NOT NULL AND (seq > 0 OR "finalAt" < "opensAt") AND NOT hidden
    LIMIT 1
  ) scored
)`;

const IS_BANNED = Prisma.sql`(SELECT "bannedAt" IS NOT NULL FROM player WHERE id = entrant."playerId")`;

/** Everyone who has joined and is not banned, in that order, with their results. */
export async function findField(db: Db, id: string): Promise<Entrant[]> {
  // Raw SQL: a hot path. The client maps thousands of nested rows slowly, so they come as one text.
  const [{ json }] = await db.$queryRaw<[{ json: string }]>`
    SELECT coalesce(json_agg(json_build_object(
      'playerId', "playerId", 'name', (SELECT name FROM player WHERE id = "playerId"),
      'removed', removed,
      'scores', ARRAY(
        SELECT ARRAY[hole, score] FROM ${RESULTS} result
        WHERE "tournamentId" = ${id} AND result."playerId" = entrant."playerId"
      )
    ) ORDER BY "joinedAt", "playerId"), '[]')::text AS json
    FROM entrant WHERE "tournamentId" = ${id} AND NOT ${IS_BANNED}`;
  return JSON.parse(json) as Entrant[];
}

/** Banned players too, whom the field leaves out. */
export function findRemoved(
  db: Db,
  tournamentId: string,
): Promise<Pick<Entrant, 'playerId' | 'removed'>[]> {
  const select = { playerId: true, removed: true };
  return db.entrant.findMany({ where: { tournamentId, removed: true }, select });
}

/** The standings as they are now, and apart from them those who have been removed. */
export async function findStandings(
  db: Db,
  { id, counted }: { id: string; counted: number },
): Promise<Standings & { removed: Entrant[] }> {
  const field = await findField(db, id);
  const playing = field.filter(({ removed }) => !removed);
  return { ...standingsOf(playing, counted), removed: field.filter(({ removed }) => removed) };
}

export interface EntrantKey {
  readonly tournamentId: string;
  readonly playerId: string;
}

/** For those of these players who have joined, whether they have been removed. */
export async function findRemovals(
  db: Db,
  tournamentId: string,
  playerIds: readonly string[],
): Promise<Map<string, boolean>> {
  const rows = await db.entrant.findMany({
    where: { tournamentId, playerId: { in: [...playerIds] } },
  });
  return new Map(rows.map(({ playerId, removed }) => [playerId, removed]));
}

export function countEntrants(db: Db, tournamentId: string): Promise<number> {
  return db.entrant.count({ where: { tournamentId, removed: false } });
}

export async function insertEntrants(
  tx: Db,
  tournamentId: string,
  entrants: readonly Pick<Entrant, 'playerId' | 'removed'>[],
  joinedAt: Date,
): Promise<void> {
  if (entrants.length === 0) return;
  const rows = entrants.map(({ playerId, removed }) => ({
    tournamentId,
    playerId,
    removed,
    joinedAt,
  }));
  // Raw SQL: a hot path.
  await tx.$executeRaw`INSERT INTO entrant ${rowsFor('entrant', rows)}`;
}

export async function setRemoved(tx: Db, key: EntrantKey, removed: boolean): Promise<void> {
  await tx.entrant.updateMany({ where: key, data: { removed } });
}

export async function setChampions(tx: Db, id: string, playerIds: string[]): Promise<void> {
  // Raw SQL: each row gets a value of its own.
  await tx.$executeRaw`
    UPDATE entrant SET champion = NOT champion
    WHERE "tournamentId" = ${id} AND champion <> ("playerId" = ANY(${playerIds}))`;
}

/** A player's own part in a tournament. */
export interface OwnPart {
  /** Null if they have not joined. */
  readonly removed: boolean | null;
  readonly entries: readonly { hole: number; attemptId: string; signed: boolean }[];
}

/** For many players at once, by their indexes. */
export async function findOwnParts(db: Db, keys: EntrantKey[]): Promise<Map<number, OwnPart>> {
  // Raw SQL: a hot path, taken by everyone when a hole closes.
  const rows = await db.$queryRaw<OwnPart[]>`
    SELECT
      (SELECT removed FROM entrant WHERE "tournamentId" = given.id AND "playerId" = given.player),
      (SELECT coalesce(json_agg(json_build_object(
          'hole', hole, 'attemptId', "attemptId",
          'signed', (SELECT "finalAt" IS NOT NULL FROM attempt WHERE id = "attemptId")
        ) ORDER BY hole), '[]')
        FROM tournament_entry WHERE "tournamentId" = given.id AND "playerId" = given.player) AS entries
    FROM unnest(${keys.map((key) => key.tournamentId)}::text[], ${keys.map((key) => key.playerId)}::text[])
      WITH ORDINALITY given(id, player, number)
    ORDER BY number`;
  return new Map(rows.entries());
}

export interface OpenHole {
  readonly dealId: string;
  readonly rules: Rules;
  readonly board: string;
  readonly perfect: number;
  readonly undo: boolean;
  readonly closesAt: Date;
}

/** A hole that has been dealt and not closed. Until the transaction ends, nothing can close it. */
export async function holdOpenHole(
  tx: Db,
  id: string,
  hole: number,
): Promise<OpenHole | undefined> {
  // Raw SQL: a lock.
  const [found] = await tx.$queryRaw<OpenHole[]>`
    SELECT "dealId", rules, board, perfect, undo, "closesAt"
    FROM tournament_hole hole JOIN deal ON deal.id = "dealId" JOIN tournament ON tournament.id = "tournamentId"
    WHERE "tournamentId" = ${id} AND hole.number = ${hole} AND NOT closed FOR SHARE OF hole`;
  return found;
}

/** Of these players, those who have joined, each with their attempt at a hole if they have begun it. */
export async function findStarters(
  db: Db,
  { id, hole }: { id: string; hole: number },
  playerIds: readonly string[],
): Promise<Map<string, { removed: boolean; attempt: StoredAttempt | undefined }>> {
  interface Found {
    playerId: string;
    removed: boolean;
    json: string | null;
    rules: Rules;
    board: string;
  }
  // Raw SQL: a hot path, taken by everyone when a hole opens.
  const rows = await db.$queryRaw<Found[]>`
    SELECT entrant."playerId", removed OR ${IS_BANNED} AS removed, json, rules, board
    FROM entrant LEFT JOIN LATERAL (
      SELECT to_json(attempt)::text AS json, rules, board
      FROM tournament_entry entry JOIN attempt ON attempt.id = "attemptId" JOIN deal ON deal.id = "dealId"
      WHERE entry."tournamentId" = ${id} AND entry."playerId" = entrant."playerId" AND hole = ${hole}
      LIMIT 1
    ) begun ON true
    WHERE "tournamentId" = ${id} AND entrant."playerId" = ANY(${playerIds})`;
  const attemptOf = (row: Found): StoredAttempt | undefined =>
    row.json ? attemptFromRow(withDates(JSON.parse(row.json) as AttemptRow), row) : undefined;
  return new Map(
    rows.map((row) => [row.playerId, { removed: row.removed, attempt: attemptOf(row) }]),
  );
}

export async function insertEntries(
  tx: Db,
  entries: readonly (EntrantKey & { attemptId: string; hole: number })[],
): Promise<void> {
  // Raw SQL: a hot path.
  await tx.$executeRaw`INSERT INTO tournament_entry ${rowsFor('tournament_entry', entries)}`;
}

/** Notes that a moderator has changed what counts of a player, in every tournament of theirs. */
export async function reviseTournamentsOf(tx: Db, playerId: string): Promise<void> {
  const joined = await tx.entrant.findMany({ where: { playerId } });
  await reviseResults(
    tx,
    joined.map(({ tournamentId }) => tournamentId),
  );
}
