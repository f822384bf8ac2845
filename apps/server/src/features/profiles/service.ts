import { LEVELS, ok, refuse, type Result } from '@under-par/engine';
import {
  type CardView,
  dayOf,
  isDay,
  type NameError,
  parseName,
  type PlayerView,
  type ProfileRound,
  type ProfileView,
} from '@under-par/protocol';

import { transaction } from '../../platform/db/transaction';
import { findCards, leaderboardKey, readStreak, type Rounds, sumRounds } from '../daily';
import type { Environment } from '../environment';
import { readPlacings } from '../leaderboards';
import { findPerson, isHiddenName, updateName } from '../players';
import { announceToRoomsOf } from '../rooms';
import { readLevelRecords } from './store';

const ROUNDS_IN_PAGE = 30;

/** What anyone may know of a player: their name, their cards and their record. */
export class Profiles {
  constructor(
    private readonly env: Environment,
    private readonly rounds: Rounds,
  ) {}

  async rename(
    playerId: string,
    text: string,
  ): Promise<Result<PlayerView, NameError | 'name-not-allowed'>> {
    const { db, announcer } = this.env;
    const name = parseName(text);
    if (!name.ok) return name;
    const player = await findPerson(db, playerId);
    if (player && isHiddenName(player, name.value)) return refuse('name-not-allowed');
    return transaction(db, async (tx) => {
      await announceToRoomsOf(tx, playerId, announcer);
      return ok(await updateName(tx, playerId, name.value));
    });
  }

  async card(input: {
    playerId: string;
    day?: string | undefined;
  }): Promise<Result<CardView, 'unknown-player' | 'unknown-day'>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const player = await findPerson(db, input.playerId);
    if (!player) return refuse('unknown-player');
    const round = await this.rounds.get(input.day, now);
    if (!round.ok) return round;
    const { day, number, holes } = round.value;
    const key = leaderboardKey({ kind: 'day', day });
    const posted = await findCards(db, [player.id], [day], { playerId: null, now });
    return ok({
      day,
      number,
      name: player.name,
      holes: holes.map(({ number: hole, level, perfect }) => ({
        level,
        perfect,
        score: posted.find((result) => result.hole === hole)?.score ?? null,
      })),
      placing: (await readPlacings(db, player.id, [key])).get(key) ?? null,
      streak: (await readStreak(db, player.id, now, day)).current,
    });
  }

  async get(
    { playerId, before }: { playerId: string; before?: string | undefined },
    viewerId: string | null,
  ): Promise<Result<ProfileView, 'unknown-player' | 'bad-cursor'>> {
    const { db, clock } = this.env;
    if (before !== undefined && !isDay(before)) return refuse('bad-cursor');
    const player = await findPerson(db, playerId);
    if (!player) return refuse('unknown-player');
    const { id, name, createdAt } = player;
    const now = clock.now();
    await this.rounds.runDue(now);

    const days = (await sumRounds(db, id)).map(({ day }) => day);
    const earlier = days.filter((day) => before === undefined || day < before).reverse();
    const page = earlier.slice(0, ROUNDS_IN_PAGE);
    const posted = await findCards(db, [id], page, { playerId: viewerId, now });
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
      levels: await readLevelRecords(db, id),
      rounds: page.map(roundOn),
      before: earlier.length > page.length ? (page.at(-1) ?? null) : null,
    });
  }
}
