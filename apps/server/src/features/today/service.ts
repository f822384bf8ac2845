import { LEVELS } from '@under-par/engine';
import { addDays, dayOf, startOf, type TodayView } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import { findWaitingChallenges } from '../challenges';
import { leaderboardKey, readStreak } from '../daily';
import type { Environment } from '../environment';
import { readPlacings } from '../leaderboards';
import { medalBoardKey } from '../medal';
import { countPosted, findMedalState, findOpenHoles } from './store';

/** For someone who has played nothing that the server knows of. */
const FRESH = {
  yesterday: { medal: null, round: null },
  streak: 0,
  isKept: false,
  medal: 'new',
  holesLeft: LEVELS.length,
  tournaments: [],
  challenges: [],
} as const;

/** What a player comes back to. */
export class Today {
  constructor(private readonly env: Environment) {}

  async of(playerId: string | null): Promise<TodayView> {
    const { db, clock } = this.env;
    const now = clock.now();
    const day = dayOf(now);
    const time = { day, nextInMs: msBetween(now, startOf(addDays(day, 1))) };
    if (playerId === null) return { ...time, ...FRESH };

    const yesterday = { kind: 'day', day: addDays(day, -1) } as const;
    const [medalKey, roundKey] = [medalBoardKey(yesterday), leaderboardKey(yesterday)];
    const [placings, streak, medal, posted, tournaments, challenges] = await Promise.all([
      readPlacings(db, playerId, [medalKey, roundKey]),
      readStreak(db, playerId, now),
      findMedalState(db, playerId, day),
      countPosted(db, playerId, day),
      findOpenHoles(db, playerId, now),
      findWaitingChallenges(db, playerId, now),
    ]);
    return {
      ...time,
      yesterday: { medal: placings.get(medalKey) ?? null, round: placings.get(roundKey) ?? null },
      streak: streak.current,
      isKept: medal === 'done' || posted > 0,
      medal,
      holesLeft: LEVELS.length - posted,
      tournaments,
      challenges: challenges.map(({ id, makerName }) => ({ id, makerName })),
    };
  }
}
