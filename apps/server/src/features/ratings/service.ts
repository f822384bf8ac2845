import { ok, refuse, type Result } from '@under-par/engine';
import type { PageInput, RatingBoard, RatingHistory, RatingView } from '@under-par/protocol';

import { after, latest } from '../../platform/clock';
import { afterCommit, transaction } from '../../platform/db/transaction';
import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import { readPlacedPage, rowsOf } from '../leaderboards';
import { findPerson, lockOwners, lockPlayers } from '../players';
import type { RaceConsumer } from '../races';
import { findMemberIds } from '../rooms';
import { afterRace } from './glicko';
import { BOARD_KEY, type Rating, ratingView, skillAt } from './rating';
import { settleRefunds } from './refund-store';
import * as store from './store';

const RACES_IN_HISTORY = 100;
const LAPSED_AT_ONCE = 100;

export class Ratings implements DueWork {
  constructor(private readonly env: Environment) {}

  /** Rates those of some settled races that are rated. Each comes here exactly once. */
  readonly rate: RaceConsumer = async (tx, raceIds) => {
    const { rows: seats, playerIds } = await lockOwners(tx, () =>
      store.findSeatsToRate(tx, raceIds),
    );
    if (playerIds.length === 0) return;
    const ratings = await store.findRatings(tx, playerIds);
    const changes = seats.flatMap((seat): store.SeatChange[] => {
      const { attemptId, playerId } = seat;
      if (playerId === null) return [];
      const before = ratings.get(playerId);
      const rivals = seats.filter((other) => other.raceId === seat.raceId && other !== seat);
      const rated = ratingAfter(before, { ...seat, playerId }, rivals);
      ratings.set(playerId, rated);
      const ratingLeft = Math.round(rated.rating);
      const change = ratingLeft - ratingView(before, seat.settledAt).rating;
      return [{ attemptId, ratingLeft, change, ratedAt: rated.ratedAt }];
    });
    await store.saveChanges(tx, changes);
    // Someone may have been banned while their race was under way.
    const voidedIn = seats.flatMap(({ raceId, voided }) => (voided ? raceId : []));
    for (const [playerId, refund] of voidedIn.length > 0 ? await settleRefunds(tx, voidedIn) : []) {
      const rated = ratings.get(playerId);
      if (rated) ratings.set(playerId, { ...rated, rating: rated.rating + refund });
    }
    const counted = await store.withRivals(tx, [...ratings.values()]);
    await store.replaceRatings(tx, playerIds, counted, this.env.clock.now());
    for (const channel of new Set(seats.flatMap((seat) => seat.channel ?? []))) {
      afterCommit(tx, () => this.env.announcer.roomChanged(channel));
    }
  };

  async get(playerId: string): Promise<Result<RatingView, 'unknown-player'>> {
    const player = await findPerson(this.env.db, playerId);
    return player ? ok(await this.of(player.id)) : refuse('unknown-player');
  }

  /** Someone who has never been rated has a new player's rating. */
  async of(playerId: string | null): Promise<RatingView> {
    const { db, clock } = this.env;
    const [rating] = playerId === null ? [] : (await store.findRatings(db, [playerId])).values();
    return ratingView(rating, clock.now());
  }

  async history(playerId: string): Promise<Result<RatingHistory, 'unknown-player'>> {
    const player = await findPerson(this.env.db, playerId);
    if (!player) return refuse('unknown-player');
    const past = await store.findRatedRaces(this.env.db, player.id, {
      take: RACES_IN_HISTORY,
      hidden: false,
    });
    return ok({ ...(await this.of(player.id)), past });
  }

  async leaderboard(
    viewerId: string | null,
    input: PageInput,
  ): Promise<Result<RatingBoard, 'unknown-room' | 'bad-cursor'>> {
    const { db } = this.env;
    const among = await findMemberIds(db, input.room);
    if (!among.ok) return among;
    const page = await readPlacedPage(db, { key: BOARD_KEY, among: among.value }, input, [
      viewerId,
    ]);
    if (!page.ok) return page;
    return ok(
      rowsOf(page.value, viewerId, ({ playerId, name, score: rating, holes: races }) => ({
        playerId,
        name,
        rating,
        races,
      })),
    );
  }

  /** Takes those whom idleness has made provisional off the board. */
  async runDue(now: Date): Promise<Date | null> {
    const playerIds = await store.findLapsed(this.env.db, now, LAPSED_AT_ONCE);
    if (playerIds.length === 0) return null;
    await transaction(this.env.db, async (tx) => {
      await lockPlayers(tx, playerIds);
      const ratings = await store.findRatings(tx, playerIds);
      await store.replaceRatings(tx, playerIds, [...ratings.values()], now);
    });
    return now;
  }
}

function ratingAfter(
  before: Rating | undefined,
  { playerId, place, settledAt }: store.RatedSeat & { playerId: string },
  rivals: readonly store.RatedSeat[],
): Rating {
  return {
    ...afterRace(skillAt(before, settledAt), place, rivals),
    playerId,
    races: (before?.races ?? 0) + 1,
    rivals: before?.rivals ?? 0,
    // Later than the last, so that a player's races stay in the order in which they were rated.
    ratedAt: latest(settledAt, before ? after(before.ratedAt, 1) : null),
  };
}
