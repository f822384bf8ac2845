import { LEVELS, ok, refuse, type Result } from '@under-par/engine';
import {
  type CardView,
  dayOf,
  isDay,
  type ProfileRound,
  type ProfileView,
} from '@under-par/protocol';

import type { Rounds } from '../daily/rounds';
import type { Environment } from '../environment';
import { boardKey } from '../leaderboards/board';
import { readCards, readPlacings } from '../leaderboards/store';
import { readStreak } from '../leaderboards/streak-store';
import { readRounds } from '../leaderboards/write-store';
import { findProfile, readHoleRecords } from './profile-store';

const ROUNDS_IN_PAGE = 30;

/** What anyone may know of a player. */
export class Profiles {
  constructor(
    private readonly env: Environment,
    private readonly rounds: Rounds,
  ) {}

  async card(input: {
    playerId: string;
    day?: string | undefined;
  }): Promise<Result<CardView, 'unknown-player' | 'unknown-day'>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const player = await findProfile(db, input.playerId);
    if (!player) return refuse('unknown-player');
    const round = await this.rounds.get(input.day, now);
    if (!round.ok) return round;
    const { day, number, holes } = round.value;
    const board = boardKey({ kind: 'day', day });
    const posted = await readCards(db, [player.id], [day], { playerId: null, now });
    return ok({
      day,
      number,
      name: player.name,
      holes: holes.map(({ number: hole, level, perfect }) => ({
        level,
        perfect,
        score: posted.find((result) => result.hole === hole)?.score ?? null,
      })),
      placing: (await readPlacings(db, player.id, [board])).get(board) ?? null,
      streak: (await readStreak(db, player.id, now, day)).current,
    });
  }

  async get(
    { playerId, before }: { playerId: string; before?: string | undefined },
    viewerId: string | null,
  ): Promise<Result<ProfileView, 'unknown-player' | 'bad-cursor'>> {
    const { db, clock } = this.env;
    if (before !== undefined && !isDay(before)) return refuse('bad-cursor');
    const player = await findProfile(db, playerId);
    if (!player) return refuse('unknown-player');
    const { id, name, createdAt } = player;
    const now = clock.now();
    await this.rounds.runDue(now);

    const days = (await readRounds(db, id)).map(({ day }) => day);
    const earlier = days.filter((day) => before === undefined || day < before).reverse();
    const page = earlier.slice(0, ROUNDS_IN_PAGE);
    const posted = await readCards(db, [id], page, { playerId: viewerId, now });
    const records = await readHoleRecords(db, id);
    const roundOn = (day: string): ProfileRound => ({
      day,
      card: LEVELS.map((_, index) => {
        const result = posted.find((hole) => hole.day === day && hole.hole === index + 1);
        return result
          ? { score: result.score, perfect: result.perfect, replayId: result.replayId }
          : null;
      }),
    });
    return ok({
      id,
      name,
      since: dayOf(createdAt),
      streak: await readStreak(db, id, now),
      levels: LEVELS.map((level, index) => {
        const { played = 0, cleared = 0, perfects = 0 } = records.get(index + 1) ?? {};
        return { level, played, cleared, perfects };
      }),
      rounds: page.map(roundOn),
      before: earlier.length > page.length ? (page.at(-1) ?? null) : null,
    });
  }
}
