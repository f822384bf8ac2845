import type { Db } from '../../platform/db/database';
import { restate } from '../leaderboards/restate';
import { findClashes } from '../players/clash-store';
import { lockPlayers } from '../players/store';
import {
  copyResult,
  deleteEntries,
  findDays,
  moveEntries,
  replaceAttempt,
  supersede,
} from './entry-store';

/** Puts an attempt's result on the boards, or takes it off if the attempt is hidden. */
export async function post(tx: Db, attemptId: string): Promise<void> {
  const changed = await copyResult(tx, attemptId);
  if (changed) await restate(tx, [changed.playerId], [changed.day]);
}

/** Gives a guest's holes to another player. Where both began one, only one attempt stays. */
export async function mergeEntries(tx: Db, fromId: string, toId: string, now: Date): Promise<void> {
  await lockPlayers(tx, [fromId, toId]);
  const days = await findDays(tx, fromId);
  const clashes = (await findClashes(tx, fromId, toId)).filter(({ contest }) => contest === 'hole');
  await supersede(
    tx,
    clashes.map(({ displaced }) => displaced.id),
    now,
  );
  // An attempt that is still open may have posted nothing yet, and the day would leave the streak.
  for (const { kept, displaced } of clashes) if (displaced.posted) await copyResult(tx, kept.id);
  await moveEntries(tx, fromId, toId);
  await restate(tx, [fromId, toId], days);
}

/** Posts an attempt in place of the one that had its hole's entry. */
export async function postInstead(tx: Db, oldId: string, newId: string): Promise<void> {
  await replaceAttempt(tx, oldId, newId);
  await post(tx, newId);
}

/** Takes a player off every board. */
export async function withdrawEntries(tx: Db, playerId: string): Promise<void> {
  await lockPlayers(tx, [playerId]);
  const days = await findDays(tx, playerId);
  await deleteEntries(tx, playerId);
  await restate(tx, [playerId], days);
}
