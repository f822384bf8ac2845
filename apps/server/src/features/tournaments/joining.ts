import { LIMITS, type RefusalCode } from '@under-par/protocol';

import type { Clock } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { lockExisting } from '../players';
import { countEntrants, findRemovals, insertEntrants } from './entry-store';
import { lockTournament } from './store';
import { phaseOf } from './tournament';

/** Enters players in the order given. Gives the reason for each who is refused. */
export async function join(
  tx: Db,
  clock: Clock,
  id: string,
  playerIds: readonly string[],
): Promise<Map<string, RefusalCode>> {
  const existing = await lockExisting(tx, playerIds);
  const tournament = await lockTournament(tx, id);
  if (!tournament) return new Map(playerIds.map((playerId) => [playerId, 'unknown-tournament']));
  const removals = await findRemovals(tx, id, playerIds);
  const room = LIMITS.playersInTournament - (await countEntrants(tx, id));
  const now = clock.now();

  const refusals = new Map<string, RefusalCode>();
  const newcomers = [];
  for (const playerId of playerIds) {
    if (!existing.has(playerId)) refusals.set(playerId, 'no-player');
    else if (removals.get(playerId)) refusals.set(playerId, 'removed-from-tournament');
    else if (removals.has(playerId)) continue;
    else if (phaseOf(tournament, now) === 'finished') refusals.set(playerId, 'tournament-over');
    else if (newcomers.length >= room) refusals.set(playerId, 'tournament-full');
    else newcomers.push({ playerId, removed: false });
  }
  await insertEntrants(tx, id, newcomers, now);
  return refusals;
}
