import type { Db } from '../db/database';

/** The members who were watching a room when it was last looked at. */
export async function findNotedWatchers(db: Db, code: string): Promise<string[]> {
  const members = await db.member.findMany({
    where: { room: { code }, watching: true },
    select: { playerId: true },
  });
  return members.map(({ playerId }) => playerId);
}
