import { isDeepStrictEqual } from 'node:util';

import type { Day } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { lockPlayers } from '../players/store';
import { boardKey } from './board';
import { boardsOfDays, standingOn } from './standings';
import { type Change, readResults, readStandings, writeChanges } from './write-store';

/**
 * Brings players' rows, on every board that these days touch, in line with their entries. Posting,
 * merging, hiding and deleting all end here, so the tallies have one writer.
 */
export async function restate(
  tx: Db,
  playerIds: readonly string[],
  days: readonly Day[],
): Promise<void> {
  await lockPlayers(tx, playerIds);
  const boards = boardsOfDays(days);
  const changes: Change[] = [];
  for (const playerId of playerIds) {
    const results = await readResults(tx, playerId, days);
    const stored = await readStandings(tx, playerId, boards.map(boardKey));
    for (const board of boards) {
      const [before, after] = [stored.get(boardKey(board)), standingOn(board, results)];
      if (!isDeepStrictEqual(before, after)) changes.push({ playerId, before, after });
    }
  }
  await writeChanges(tx, changes);
}
