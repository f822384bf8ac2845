import { goalOf, RACE_TIMES } from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { newAttemptRow } from '../attempts/store';
import type { Challenge, Entry } from './challenge';

/** How many a room or a player lists. */
const LISTED = 20;

export async function insertChallenge(
  db: Db,
  data: Pick<Challenge, 'makerId' | 'dealId' | 'format' | 'capSeconds' | 'closesAt'> & {
    createdAt: Date;
  },
): Promise<string> {
  return (await db.challenge.create({ data, select: { id: true } })).id;
}

export async function insertPost(db: Db, roomId: string, challengeId: string): Promise<void> {
  await db.challengePost.createMany({ data: { roomId, challengeId }, skipDuplicates: true });
}

/** Locks a challenge until the transaction ends, so that its attempts begin one at a time. */
export async function lockChallenge(tx: Db, id: string): Promise<void> {
  await tx.$queryRaw`SELECT 1 FROM challenge WHERE id = ${id} FOR NO KEY UPDATE`;
}

export async function findChallenge(
  db: Db,
  id: string,
  playerId: string | null,
): Promise<Challenge | undefined> {
  return (await findChallenges(db, playerId, Prisma.sql`challenge.id = ${id}`))[0];
}

export function findPostedChallenges(
  db: Db,
  roomId: string,
  playerId: string | null,
): Promise<Challenge[]> {
  const posted = Prisma.sql`SELECT "challengeId" FROM challenge_post WHERE "roomId" = ${roomId}`;
  return findChallenges(db, playerId, Prisma.sql`challenge.id IN (${posted})`);
}

/** Those that a player made or has begun. */
export function findChallengesOf(db: Db, playerId: string): Promise<Challenge[]> {
  const theirs = Prisma.sql`
    SELECT id FROM challenge WHERE "makerId" = ${playerId} UNION
    SELECT "contestId" FROM attempt WHERE "playerId" = ${playerId} AND contest = 'challenge'`;
  return findChallenges(db, playerId, Prisma.sql`challenge.id IN (${theirs})`);
}

/** Begins a player's countdown. */
export async function insertAttempt(
  db: Db,
  challenge: Challenge,
  playerId: string,
  now: Date,
): Promise<void> {
  const lastsMs = RACE_TIMES.countdownMs + challenge.capSeconds * 1000;
  await db.attempt.createMany({
    data: newAttemptRow({
      playerId,
      contest: 'challenge',
      contestId: challenge.id,
      dealId: challenge.dealId,
      goal: goalOf(challenge.format, challenge.perfect),
      startedAt: after(now, RACE_TIMES.countdownMs),
      closesAt: after(now, lastsMs),
      // Someone may begin in its last instant, and the deal is secret until they have finished.
      opensAt: after(challenge.closesAt, lastsMs),
    }),
  });
}

/** An attempt past its cap is final, although nothing has written so. */
export function findEntries(db: Db, id: string, now: Date): Promise<Entry[]> {
  return db.$queryRaw`
    SELECT attempt.id AS "attemptId", "playerId", player.name, "bestScore" AS best,
      "bestMs" AS "timeMs", "startedAt", COALESCE("finalAt", "closesAt") AS "finalAt"
    FROM attempt JOIN player ON player.id = attempt."playerId"
    WHERE "contestId" = ${id} AND NOT superseded AND NOT hidden
      AND ("finalAt" IS NOT NULL OR "closesAt" <= ${now})
    ORDER BY "startedAt", attempt.id`;
}

function findChallenges(db: Db, playerId: string | null, where: Prisma.Sql): Promise<Challenge[]> {
  return db.$queryRaw`
    SELECT challenge.*, maker.name AS "makerName", deal.level, deal.perfect, attempts.*
    FROM (SELECT * FROM challenge WHERE ${where} ORDER BY "createdAt" DESC LIMIT ${LISTED}) challenge
    JOIN player maker ON maker.id = challenge."makerId"
    JOIN deal ON deal.id = challenge."dealId"
    CROSS JOIN LATERAL (
      SELECT count(*)::int AS players,
        min(id) FILTER (WHERE "playerId" = ${playerId}) AS "ownAttemptId"
      FROM attempt WHERE "contestId" = challenge.id AND NOT superseded
    ) attempts
    ORDER BY challenge."createdAt" DESC`;
}
