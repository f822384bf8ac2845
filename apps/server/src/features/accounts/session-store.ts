import type { SelfView } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

interface Session {
  readonly sessionId: string;
  readonly userId: string;
  readonly expiresAt: Date;
  readonly player: SelfView;
  /** The player's last visit, to within a day. */
  readonly seenAt: Date;
}

export async function findSession(db: Db, token: string): Promise<Session | undefined> {
  const player = { select: { id: true, name: true, seenAt: true } };
  const user = { select: { username: true, player } };
  const select = { id: true, userId: true, expiresAt: true, user };
  const row = await db.session.findUnique({ where: { token }, select });
  if (!row?.user.player) return undefined;
  const { id, name, seenAt } = row.user.player;
  const { userId, expiresAt } = row;
  const self = { id, name, username: row.user.username };
  return { sessionId: row.id, userId, expiresAt, seenAt, player: self };
}
