import type { ClubSummary } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

/** A player's rooms, the last visited first. One in which they only race bots is not a club yet. */
export function findClubsOf(db: Db, playerId: string, now: Date): Promise<ClubSummary[]> {
  return db.$queryRaw`
    SELECT room.code, room.name, owner.name AS "ownerName", people.members,
      EXISTS (
        SELECT FROM race WHERE "roomId" = room.id AND "settledAt" IS NULL AND "endsAt" > ${now}
      ) AS racing,
      (
        SELECT count(*)::int FROM challenge_post post
        JOIN challenge ON challenge.id = post."challengeId"
        WHERE post."roomId" = room.id AND challenge."closesAt" > ${now} AND NOT EXISTS (
          SELECT FROM attempt WHERE "contestId" = challenge.id AND "playerId" = ${playerId}
        )
      ) AS challenges
    FROM member own
    JOIN room ON room.id = own."roomId"
    JOIN player owner ON owner.id = room."ownerId"
    CROSS JOIN LATERAL (
      SELECT count(*)::int AS members FROM member WHERE "roomId" = room.id AND strength IS NULL
    ) people
    WHERE own."playerId" = ${playerId}
      AND (NOT room.casual OR room.name IS NOT NULL OR people.members > 1)
    ORDER BY own."seenAt" DESC, own.arrival DESC LIMIT 50`;
}
