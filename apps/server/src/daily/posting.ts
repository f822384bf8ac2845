import { restate } from '../boards/restate';
import type { Db } from '../db/database';
import { lockPlayers } from '../players/store';
import {
  copyResult,
  deleteEntries,
  findClashes,
  findDays,
  moveEntries,
  supersede,
} from './entry-store';

/** Puts an attempt's result on the boards, or takes it off if the attempt is hidden. */
export async function post(tx: Db, attemptId: string): Promise<void> {
  const changed = await copyResult(tx, attemptId);
  if (changed) await restate(tx, [changed.playerId], [changed.day]);
}

/** Gives a guest's holes to another player. Where both played one, the earlier start counts. */
export async function mergeEntries(tx: Db, fromId: string, toId: string, now: Date): Promise<void> {
  await lockPlayers(tx, [fromId, toId]);
  const days = await findDays(tx, fromId);
  await supersede(tx, await findClashes(tx, fromId, toId), now);
  await moveEntries(tx, fromId, toId);
  await restate(tx, [fromId, toId], days);
}

/** Takes a player off every board. */
export async function withdrawEntries(tx: Db, playerId: string): Promise<void> {
  await lockPlayers(tx, [playerId]);
  const days = await findDays(tx, playerId);
  await deleteEntries(tx, playerId);
  await restate(tx, [playerId], days);
}
