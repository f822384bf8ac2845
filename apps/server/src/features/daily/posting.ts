// How results reach the leaderboards. All of it needs the player locked.
import type { Day } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { setStandings, type Standing } from '../leaderboards';
import { lockPlayers } from '../players';
import {
  copyResult,
  findDays,
  findPosted,
  findWithResult,
  replaceAttempt,
  sumRounds,
} from './entry-store';
import { leaderboardKey } from './leaderboard';
import { leaderboardsOfDays, standingOn } from './standings';
import { daysPlayed } from './streak';
import { findStreakDays, setStreakDay } from './streak-store';

/** Posts a hole's attempt, or withdraws it if it is hidden. Other contests' are ignored. */
export async function postResult(tx: Db, attemptId: string): Promise<void> {
  const changed = await copyResult(tx, attemptId);
  if (changed) await updateStandings(tx, [changed.playerId], [changed.day]);
}

/** Posts or withdraws some of a player's attempts, and works out all of their rows afresh. */
export async function repostHoles(tx: Db, playerId: string, attemptIds: string[]): Promise<void> {
  for (const id of await findWithResult(tx, attemptIds)) await copyResult(tx, id);
  await updateStandings(tx, [playerId], await findDays(tx, playerId));
}

/** Posts an attempt in place of the one that had its hole's entry. */
export async function postInstead(tx: Db, oldId: string, newId: string): Promise<void> {
  await replaceAttempt(tx, oldId, newId);
  await postResult(tx, newId);
}

/** Lets a result that is no hole's keep a day in a player's streak. */
export async function keepStreak(tx: Db, playerId: string, day: Day): Promise<void> {
  await setStreakDay(tx, { playerId, day, kept: true });
  const days = daysPlayed(await sumRounds(tx, playerId), await findStreakDays(tx, playerId));
  const streaks = { kind: 'streaks', day } as const;
  const row = standingOn(streaks, { holes: [], rounds: [], days });
  await setStandings(tx, [leaderboardKey(streaks)], new Map([[playerId, row ? [row] : []]]));
}

/** Brings players' rows, on every leaderboard that these days touch, in line with their entries. */
export async function updateStandings(tx: Db, playerIds: string[], days: Day[]): Promise<void> {
  // The caller may have locked a guest who has just been merged into one of these.
  await lockPlayers(tx, playerIds);
  const leaderboards = leaderboardsOfDays(days);
  const standings = new Map<string, Standing[]>();
  for (const playerId of playerIds) {
    const holes = await findPosted(tx, [playerId], days);
    const rounds = await sumRounds(tx, playerId);
    const results = { holes, rounds, days: daysPlayed(rounds, await findStreakDays(tx, playerId)) };
    const rows = leaderboards.flatMap((one) => standingOn(one, results) ?? []);
    standings.set(playerId, rows);
  }
  await setStandings(tx, leaderboards.map(leaderboardKey), standings);
}
