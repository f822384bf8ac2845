// How verdicts reach the leaderboards. All of it needs the players locked.
import type { Day } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { keepStreak } from '../daily';
import { setStandings } from '../leaderboards';
import { countedIn, daysOf, keyOf, periodsOf, standingOn } from './standings';
import { findJudged, findOwners } from './store';

/** Brings players' rows, on every leaderboard that these days touch, in line with their entries. */
export async function updateStandings(tx: Db, playerIds: string[], days: Day[]): Promise<void> {
  const periods = periodsOf(days);
  if (periods.length === 0) return;
  const judged = await findJudged(tx, { playerIds, days: [...new Set(periods.flatMap(daysOf))] });
  const rowsOf = (playerId: string) =>
    periods.flatMap((period) => standingOn(period, countedIn(period, playerId, judged)) ?? []);
  await setStandings(tx, periods.map(keyOf), new Map(playerIds.map((id) => [id, rowsOf(id)])));
}

/** Withdraws a Medal that has been hidden, or posts it again. Other contests' attempts are ignored. */
export async function repostMedal(tx: Db, attemptId: string, hidden: boolean): Promise<void> {
  for (const { playerId, day } of await findOwners(tx, [attemptId])) {
    await updateStandings(tx, [playerId], [day]);
    await keepStreak(tx, playerId, day, !hidden);
  }
}
