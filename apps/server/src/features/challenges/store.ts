import type { Level } from '@under-par/engine';
import type { Format } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { Prisma } from '../../platform/db/generated/client';
import type { PlayerData } from '../players';
import { noteChallenge } from '../rooms';
import { type Challenge, type Finisher, ranked } from './challenge';

/** How many a room or a player lists. */
const LISTED = 20;
const INVITATIONS_LISTED = 5;

export async function insertChallenge(
  db: Db,
  data: Prisma.ChallengeCreateManyInput,
): Promise<string> {
  return (await db.challenge.create({ data, select: { id: true } })).id;
}

export async function insertPost(db: Db, roomId: string, challengeId: string): Promise<void> {
  await db.challengePost.createMany({ data: { roomId, challengeId }, skipDuplicates: true });
  await noteChallenge(db, roomId);
}

export async function deletePosts(db: Db, roomIds: string[]): Promise<void> {
  await db.challengePost.deleteMany({ where: { roomId: { in: roomIds } } });
}

/** Locks a challenge until the transaction ends, so that its attempts begin one at a time. */
export async function lockChallenge(tx: Db, id: string): Promise<void> {
  // Raw SQL: a lock.
  await tx.$executeRaw`SELECT FROM challenge WHERE id = ${id} FOR NO KEY UPDATE`;
}

export async function findChallenge(
  db: Db,
  id: string,
  playerId: string | null,
): Promise<Challenge | undefined> {
  return (await findChallenges(db, playerId, { id }))[0];
}

export function findPosted(db: Db, roomId: string, playerId: string | null): Promise<Challenge[]> {
  return findChallenges(db, playerId, { posts: { some: { roomId } }, maker: welcomeTo(playerId) });
}

/** A few that a player was sent and can begin, and then those that they made or have begun. */
export async function findChallengesOf(db: Db, playerId: string, now: Date): Promise<Challenge[]> {
  const begun = await findBegunIds(db, playerId);
  const invitations = await findChallenges(db, playerId, {
    inviteeId: playerId,
    ...waitingFor(playerId, now),
  });
  const own = await findChallenges(db, playerId, {
    OR: [{ makerId: playerId }, { id: { in: begun } }],
  });
  return [...invitations.slice(0, INVITATIONS_LISTED), ...own];
}

/** Those that a player was sent, or that are posted in their rooms, and that they can begin. */
export async function findWaitingChallenges(
  db: Db,
  playerId: string,
  now: Date,
): Promise<Challenge[]> {
  // Two queries, because an index finds each kind, and none finds either.
  const posted = { posts: { some: { room: { members: { some: { playerId } } } } } };
  const found = await Promise.all(
    [{ inviteeId: playerId }, posted].map((where) =>
      findChallenges(db, playerId, { ...where, ...waitingFor(playerId, now) }),
    ),
  );
  return [...new Map(found.flat().map((one) => [one.id, one])).values()].slice(
    0,
    INVITATIONS_LISTED,
  );
}

/** Someone whose challenges a player is shown: neither banned, nor blocked by them. */
export function welcomeTo(playerId: string | null): Prisma.PlayerWhereInput {
  return { bannedAt: null, ...(playerId !== null && { blockedBy: { none: { playerId } } }) };
}

/** Open, not begun, and from someone else who is welcome. */
function waitingFor(playerId: string, now: Date): Prisma.ChallengeWhereInput {
  const maker = { id: { not: playerId }, ...welcomeTo(playerId) };
  return { maker, closesAt: { gt: now }, deal: { attempts: { none: { playerId } } } };
}

/** An open challenge that one player has sent to another, who has not begun it. */
export async function findUnanswered(
  db: Db,
  { makerId, inviteeId }: { makerId: string; inviteeId: string },
  now: Date,
): Promise<string | undefined> {
  const deal = { attempts: { none: { playerId: inviteeId } } };
  const where = { makerId, inviteeId, closesAt: { gt: now }, deal };
  return (await db.challenge.findFirst({ where, select: { id: true } }))?.id;
}

/** An attempt past its cap is final, although nothing has written that down. */
export async function findFinishers(db: Db, id: string, now: Date): Promise<Finisher[]> {
  const isOver = [{ finalAt: { not: null } }, { closesAt: { lte: now } }];
  const attempts = await db.attempt.findMany({
    where: { contestId: id, superseded: false, hidden: false, OR: isOver },
    orderBy: [{ startedAt: 'asc' }, { id: 'asc' }],
    include: { player: { select: { name: true } } },
  });
  return attempts.map((attempt) => ({
    attemptId: attempt.id,
    playerId: attempt.playerId,
    name: attempt.player.name,
    best: attempt.bestScore,
    timeMs: attempt.bestMs,
    startedAt: attempt.startedAt,
    finalAt: attempt.finalAt ?? attempt.closesAt,
  }));
}

export const challengeData: PlayerData = {
  async merge(tx, { fromId, toId }) {
    await tx.challenge.updateMany({ where: { makerId: fromId }, data: { makerId: toId } });
    await tx.challenge.updateMany({ where: { inviteeId: fromId }, data: { inviteeId: toId } });
  },

  /** Their challenges stay, with a nameless maker, for the others who played them. */
  async erase(tx, inviteeId) {
    await tx.challenge.updateMany({ where: { inviteeId }, data: { inviteeId: null } });
  },

  export: async (db, makerId) => ({
    challenges: await db.challenge.findMany({
      where: { makerId },
      orderBy: { createdAt: 'asc' },
      select: { id: true, format: true, capSeconds: true, undo: true, createdAt: true },
    }),
  }),

  /** A challenge stores no places, so each is ranked as its page ranks it. */
  async places(db, playerId, now) {
    const where = { id: { in: await findBegunIds(db, playerId) } };
    const own = [];
    for (const { id, format } of await db.challenge.findMany({ where })) {
      const rows = ranked(format as Format, await findFinishers(db, id, now));
      own.push(...rows.filter((row) => row.playerId === playerId));
    }
    return own.map(({ attemptId, place }) => [attemptId, place]);
  },
};

async function findBegunIds(db: Db, playerId: string): Promise<string[]> {
  const where = { playerId, contest: 'challenge' };
  const attempts = await db.attempt.findMany({ where, select: { contestId: true } });
  return attempts.map(({ contestId }) => contestId);
}

async function findChallenges(
  db: Db,
  playerId: string | null,
  where: Prisma.ChallengeWhereInput,
): Promise<Challenge[]> {
  // A deal serves one contest, so its attempts are the challenge's.
  const attempts = { where: { superseded: false }, select: { id: true, playerId: true } };
  const rows = await db.challenge.findMany({
    where,
    orderBy: { createdAt: 'desc' },
    take: LISTED,
    include: {
      maker: { select: { name: true } },
      invitee: { select: { id: true, name: true } },
      deal: { select: { level: true, perfect: true, attempts } },
    },
  });
  return rows.map(({ maker, deal, ...row }) => ({
    ...row,
    format: row.format as Format,
    makerName: maker.name,
    level: deal.level as Level,
    perfect: deal.perfect,
    players: deal.attempts.length,
    ownAttemptId: deal.attempts.find((attempt) => attempt.playerId === playerId)?.id ?? null,
  }));
}
