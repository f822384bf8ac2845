// How verdicts reach the leaderboards. All of it needs the players locked.
import type { Day } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { setStreakDay } from '../daily';
import { setStandings } from '../leaderboards';
import { countedIn, daysOf, keyOf, periodsOf, standingOn } from './standings';
import { findHandedIn, findJudged } from './store';

/** Brings players' rows, on every leaderboard that these days touch, in line with their entries. */
export async function updateStandings(tx: Db, playerIds: string[], days: Day[]): Promise<void> {
  const periods = periodsOf(days);
  if (periods.length === 0) return;
  const judged = await findJudged(tx, { playerIds, days: [...new Set(periods.flatMap(daysOf))] });
  const rowsOf = (playerId: string) =>
    periods.flatMap((period) => standingOn(period, countedIn(period, playerId, judged)) ?? []);
  await setStandings(tx, periods.map(keyOf), new Map(playerIds.map((id) => [id, rowsOf(id)])));
}

/** Works out a player's rows afresh, and whether some Medals keep their streak, after a moderator's act. */
export async function repostMedals(tx: Db, playerId: string, attemptIds: string[]): Promise<void> {
  const entries = await findHandedIn(tx, playerId);
  for (const { day, attemptId, hidden } of entries) {
    if (attemptIds.includes(attemptId)) await setStreakDay(tx, { playerId, day, kept: !hidden });
  }
  await updateStandings(
    tx,
    [playerId],
    entries.map(({ day }) => day),
  );
}
