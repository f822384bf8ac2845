import type { SelfView } from '@under-par/protocol';

import type { Database } from '../../platform/db/database';

interface Session {
  readonly sessionId: string;
  readonly userId: string;
  readonly expiresAt: Date;
  readonly player: SelfView;
  /** The player's last visit, to within a day. */
  readonly seenAt: Date;
}

// Raw SQL: a hot path, since every request and every socket begins with it.
const FIND_SESSIONS = {
  name: 'find-sessions',
  text: `
    SELECT given.number::int - 1 AS index, found.*
    FROM unnest($1::text[]) WITH ORDINALITY given(token, number), LATERAL (
      SELECT session.id AS "sessionId", session."userId", session."expiresAt", player."seenAt",
        json_build_object('id', player.id, 'name', player.name, 'username', username,
          'banned', "bannedAt" IS NOT NULL, 'moderator', moderator) AS player
      FROM session
      JOIN "user" ON "user".id = session."userId"
      JOIN player ON player."userId" = session."userId"
      WHERE session.token = given.token LIMIT 1
    ) found`,
};

/** Reads many sessions in one statement, and gives those that exist by their tokens' indexes. */
export async function findSessions(db: Database, tokens: string[]): Promise<Map<number, Session>> {
  const rows = await db.preparedQuery<Session & { index: number }>(FIND_SESSIONS, [tokens]);
  return new Map(rows.map((row) => [row.index, row]));
}
