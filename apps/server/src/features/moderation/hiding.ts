// Taking results off the boards, and putting them back. All of it needs the player locked, and
// their tournaments.
import type { Db } from '../../platform/db/database';
import { setHidden } from '../attempts';
import { repostHoles } from '../daily';
import { repostMedals } from '../medal';
import { setRights } from '../players';
import { leaveQueue } from '../queue';
import { voidRatedRaces } from '../ratings';
import { standDown } from '../rooms';
import { reviseTournamentsOf } from '../tournaments';
import { addCause, type Cause, findAttemptIds, findHiddenBy, removeCause } from './act-store';

interface Change {
  readonly playerId: string;
  readonly undo: boolean;
}

/** Hides all of a player's results for a cause, or only one. Undone, it shows those that nothing else hides. */
export async function hideResults(
  tx: Db,
  { playerId, undo, cause, only }: Change & { cause: Cause; only?: string },
  betweenBoards?: () => Promise<void>,
): Promise<void> {
  const all = undo ? findHiddenBy(tx, playerId, cause) : findAttemptIds(tx, playerId);
  const ids = (await all).filter((id) => only === undefined || id === only);
  const changed = undo ? await removeCause(tx, ids, cause) : await addCause(tx, ids, cause);
  await setHidden(tx, changed, !undo);
  await repostMedals(tx, playerId, changed);
  await betweenBoards?.();
  await reviseTournamentsOf(tx, playerId);
  await repostHoles(tx, playerId, changed);
}

/** It also needs the player's recent rivals locked. */
export async function ban(tx: Db, { playerId, undo }: Change, now: Date): Promise<void> {
  await setRights(tx, playerId, { bannedAt: undo ? null : now });
  if (!undo) {
    await standDown(tx, playerId);
    await leaveQueue(tx, playerId);
  }
  // Leaderboards are locked in one order: the Medal's, the ratings', and then the round's.
  await hideResults(tx, { playerId, undo, cause: 'ban' }, () =>
    voidRatedRaces(tx, playerId, !undo, now),
  );
}
