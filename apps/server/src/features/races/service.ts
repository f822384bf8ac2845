import { cardsLeft, isCleared } from '@under-par/engine';
import { FORMAT_RULES, hasResult, RACE_TIMES } from '@under-par/protocol';

import { after, earliest, msBetween } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { afterCommit, transaction } from '../../platform/db/transaction';
import type { DueWork } from '../../platform/sweeper';
import {
  closeAttempt,
  type ContestHooks,
  endContest,
  reopenAttempt,
  type StoredAttempt,
  updateTerms,
} from '../attempts';
import type { Deals } from '../deals';
import type { Environment } from '../environment';
import {
  absenceDeadline,
  type Deadline,
  deadlineOf,
  hasFreeSeat,
  isUnderWay,
  nextPlace,
  phaseOf,
  type Race,
  type RaceTerms,
  remainingPlaces,
  type Seat,
  seatOf,
} from './race';
import type { SettledRaces } from './settled-store';
import * as store from './store';
import { progressNumber } from './view';

export interface RaceSetup extends RaceTerms {
  readonly channel: string;
  /** In lane order. */
  readonly racers: readonly store.NewSeat[];
  readonly room?: store.RoomNumbering;
}

export interface StartedRace extends Pick<Race, 'id' | 'startsAt'> {
  readonly seats: readonly Pick<Seat, 'attemptId' | 'playerId'>[];
}

/**
 * A race from its countdown to its places, in the order in which that happens. The methods that
 * take a transaction need the race locked. Whatever takes that lock here announces its own
 * change, and every other change is announced by whoever asked for it.
 */
export class Races implements ContestHooks, DueWork {
  constructor(
    private readonly env: Environment,
    private readonly deals: Deals,
    private readonly settled: SettledRaces,
  ) {}

  /** Deals, seats the racers, and begins the countdown. */
  async start(
    tx: Db,
    { level, racers, room, ...terms }: RaceSetup,
    now: Date,
  ): Promise<StartedRace> {
    const { id: dealId, perfect } = await this.deals.take(tx, level);
    const startsAt = after(now, RACE_TIMES.countdownMs);
    const race = { ...terms, dealId, startsAt, endsAt: after(startsAt, terms.capSeconds * 1000) };
    const id = await store.insertRace(tx, { ...race, ...room });
    const seats = await store.insertSeats(tx, { ...race, id, perfect, seats: [] }, racers);
    return { id, startsAt, seats };
  }

  /** Seats one more player: during the countdown, or later if a seat was reserved for them. */
  async seat(
    tx: Db,
    race: Race,
    { playerId, reserved }: { playerId: string; reserved: boolean },
    now: Date,
  ): Promise<void> {
    const counting = phaseOf(race, now) === 'countdown';
    const held = seatOf(race, playerId);
    // An attempt that is final before "go" belongs to someone who left, and has now come back.
    if (held?.finalAt && counting) {
      await reopenAttempt(tx, held.attemptId);
      await store.updateSeat(tx, held.attemptId, { exit: null });
    } else if (!held && hasFreeSeat(race) && (counting || reserved)) {
      await store.insertSeats(tx, race, [{ playerId }]);
      // If only bots were left, the race was about to end early. Now it must wait.
      if (!counting) await this.advance(tx, race.id, now);
    }
  }

  /** A racer who was away at the start has come to the table. */
  async markPresent(tx: Db, attemptId: string): Promise<void> {
    await store.updateSeat(tx, attemptId, { absent: false });
  }

  /** Takes a player out. They forfeit, unless they leave by choice once they have a result. */
  async withdraw(
    tx: Db,
    race: Race,
    playerId: string,
    now: Date,
    exit: 'left' | 'removed',
  ): Promise<void> {
    const seat = seatOf(race, playerId);
    if (!seat || !isUnderWay(race)) return;
    const wasOpen = await closeAttempt(tx, seat.attemptId, now);
    if (exit === 'left' && !wasOpen && hasResult(race, seat)) return;
    await store.forfeitSeat(tx, seat, exit);
    await this.advance(tx, race.id, now);
  }

  /** Ends an attempt for its player, and lets its score stand. */
  async cutShort(
    tx: Db,
    { raceId, attemptId }: Pick<Seat, 'raceId' | 'attemptId'>,
    now: Date,
    exit: 'idle' | 'ended',
  ): Promise<void> {
    if (!(await closeAttempt(tx, attemptId, now))) return;
    await store.updateSeat(tx, attemptId, { exit });
    await this.advance(tx, raceId, now);
  }

  /** Ends a player's attempt as resigning does, but also in the countdown. It locks the race. */
  async retire(tx: Db, id: string, playerId: string, now: Date): Promise<void> {
    await store.lockRace(tx, id);
    const race = await store.getRace(tx, id);
    const seat = seatOf(race, playerId);
    if (!seat || !(await closeAttempt(tx, seat.attemptId, now))) return;
    await this.advance(tx, id, now);
    this.#announce(tx, race);
  }

  /** Reads a race, and first ends it if its time is up and no sweep has reached it yet. */
  async upToDate(id: string, now: Date): Promise<Race> {
    const race = await store.getRace(this.env.db, id);
    if (!isUnderWay(race) || now < race.endsAt) return race;
    return transaction(this.env.db, async (tx) => {
      await store.lockRace(tx, id);
      await this.advance(tx, id, now);
      this.#announce(tx, race);
      return store.getRace(tx, id);
    });
  }

  lockForResult(tx: Db, attempt: StoredAttempt): Promise<void> {
    return store.lockRace(tx, attempt.contestId);
  }

  /** A racer has finished. In some formats, clearing the table takes the next place at once. */
  async recordResult(tx: Db, { id, contestId, state }: StoredAttempt): Promise<void> {
    let race = await store.getRace(tx, contestId);
    if (FORMAT_RULES[race.format].placesOnClearing && isCleared(state.position)) {
      const place = nextPlace(race.seats);
      await store.setPlaces(tx, new Map([[id, place]]));
      const seats = race.seats.map((seat) => (seat.attemptId === id ? { ...seat, place } : seat));
      race = { ...race, seats };
    }
    await this.#advance(tx, race, this.env.clock.now());
    this.#announce(tx, race);
  }

  /** Takes each race past its "go", its cap or its last call, when that time comes. */
  async runDue(now: Date): Promise<Date | null> {
    const { db } = this.env;
    for (;;) {
      const next = await store.findNextDue(db);
      if (!next || next > now) return next;
      const found = await transaction(db, async (tx) => {
        const race = await store.lockDueRace(tx, now);
        if (!race) return false;
        await this.#advance(tx, race, now);
        this.#announce(tx, race);
        return true;
      });
      // Every race that is due is locked by another node.
      if (!found) return next;
    }
  }

  /** Ends a race if its time has come, and otherwise notes when to look at it again. */
  async advance(tx: Db, id: string, now: Date): Promise<void> {
    await this.#advance(tx, await store.getRace(tx, id), now);
  }

  async #advance(tx: Db, race: Race, now: Date): Promise<void> {
    if (!isUnderWay(race)) return;
    // Those who leave in the countdown can come back, so only an empty race ends before "go".
    if (now < race.startsAt && race.seats.some((seat) => !seat.finalAt)) return;
    const deadline = deadlineOf(race);
    const dueAt = earliest([deadline.at, absenceDeadline(race)]) ?? deadline.at;
    if (dueAt > now) return reschedule(tx, race, deadline.at, dueAt);
    if (dueAt >= deadline.at) return this.#settle(tx, race, deadline);
    for (const seat of race.seats) {
      if (seat.absentAgain) await closeAttempt(tx, seat.attemptId, dueAt);
    }
    return this.advance(tx, race.id, now);
  }

  /** Gives the last places, and leaves the race for the features that consume it. */
  async #settle(tx: Db, race: Race, { at, endedBy }: Deadline): Promise<void> {
    const { id, seats } = race;
    await endContest(tx, id, at);
    // An ordinary action does not take the race's lock, so only now have all scores stopped moving.
    const ended = seats.every((seat) => seat.finalAt) ? race : await store.getRace(tx, id);
    await store.setPlaces(tx, remainingPlaces(ended));
    await store.updateRace(tx, id, { dueAt: null, settledAt: at, endedBy });
    await this.settled.add(tx, id);
  }

  async moveChannel(tx: Db, race: Race, channel: string): Promise<void> {
    await store.updateRace(tx, race.id, { channel });
    await updateTerms(tx, race.id, { channel });
  }

  announceProgress({ channel, contestId: raceId, playerId, state, undo }: StoredAttempt): void {
    if (channel === null) return;
    const left = cardsLeft(state.position);
    this.env.announcer.progress({
      code: channel,
      raceId,
      playerId,
      left,
      best: state.best.score,
      seq: progressNumber(undo, state.seq, left),
    });
  }

  #announce(tx: Db, { channel }: Race): void {
    if (channel !== null) afterCommit(tx, () => this.env.announcer.roomChanged(channel));
  }
}

/** The end comes forward with a last call, and moves back if the winner then forfeits. */
async function reschedule(tx: Db, race: Race, endsAt: Date, dueAt: Date): Promise<void> {
  const hasEndMoved = msBetween(race.endsAt, endsAt) !== 0;
  if (hasEndMoved || race.dueAt?.getTime() !== dueAt.getTime()) {
    await store.updateRace(tx, race.id, { endsAt, dueAt });
  }
  if (hasEndMoved) await updateTerms(tx, race.id, { opensAt: endsAt, closesAt: endsAt });
}
