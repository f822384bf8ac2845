import { NO_NAME } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';

export async function moveAttempts(tx: Db, fromId: string, toId: string): Promise<void> {
  await tx.attempt.updateMany({ where: { playerId: fromId }, data: { playerId: toId } });
}

/** Ends a merged guest's sessions. Their row stays, so that old links to it lead on. */
export async function retireGuest(tx: Db, guestId: string, mergedInto: string): Promise<void> {
  await shutOut(tx, guestId);
  await tx.player.updateMany({
    where: { OR: [{ id: guestId }, { mergedInto: guestId }] },
    data: { mergedInto, name: NO_NAME, hiddenName: null },
  });
}

/** Deletes holes and shared games. Other attempts keep a seat's score, and lose their moves. */
export async function eraseAttempts(tx: Db, playerId: string, now: Date): Promise<void> {
  await tx.attempt.deleteMany({ where: { playerId, contest: { in: ['hole', 'shared'] } } });
  await tx.$executeRaw`
    UPDATE attempt SET hidden = true, line = '', "bestLine" = '', "cleanLine" = '',
      "finalAt" = coalesce("finalAt", least("closesAt", ${now}))
    WHERE "playerId" = ${playerId}`;
  await tx.batch.deleteMany({ where: { attempt: { playerId } } });
}

export async function erasePlayer(tx: Db, id: string, deletedAt: Date): Promise<void> {
  await shutOut(tx, id);
  await tx.player.updateMany({
    where: { id },
    data: { name: NO_NAME, hiddenName: null, deletedAt },
  });
}

export async function wasSeenSince(tx: Db, id: string, time: Date): Promise<boolean> {
  return (await tx.player.count({ where: { id, seenAt: { gte: time } } })) > 0;
}

async function shutOut(tx: Db, playerId: string): Promise<void> {
  await tx.handover.deleteMany({ where: { playerId } });
  await tx.user.deleteMany({ where: { player: { id: playerId } } });
}
