import { ok, refuse, type Result } from '@under-par/engine';

import type { Database } from '../../platform/db/database';
import { transaction } from '../../platform/db/transaction';
import { setHidden } from '../attempts';
import { postResult } from '../daily';
import { repostMedal } from '../medal';
import { lockPlayers, setNameHidden } from '../players';
import { lockTournamentsOf, reviseEntry } from '../tournaments';
import { findOwner, findPlayers, type FoundPlayer } from './store';

export type Order =
  | { readonly task: 'find'; readonly text: string }
  | { readonly task: 'name' | 'result'; readonly id: string; readonly hidden: boolean };

/** The players that an order found or changed, as they now are. */
export type Outcome = Result<readonly FoundPlayer[], 'unknown-player' | 'unknown-attempt'>;

export async function carryOut(db: Database, given: Order): Promise<Outcome> {
  if (given.task === 'find') return ok(await findPlayers(db, given.text));
  const { task, id, hidden } = given;
  if (task === 'name') {
    await transaction(db, (tx) => setNameHidden(tx, id, hidden));
    const players = (await findPlayers(db, id)).filter((player) => player.id === id);
    return players.length > 0 ? ok(players) : refuse('unknown-player');
  }
  const playerId = await findOwner(db, id);
  if (playerId === undefined) return refuse('unknown-attempt');
  await transaction(db, async (tx) => {
    await lockPlayers(tx, [playerId]);
    await lockTournamentsOf(tx, [playerId]);
    if (!(await setHidden(tx, id, hidden))) return;
    await postResult(tx, id);
    await repostMedal(tx, id, hidden);
    await reviseEntry(tx, id);
  });
  return ok(await findPlayers(db, playerId));
}
