import { cardsLeft, isCleared } from '@under-par/engine';
import { type BotStrength, RACE_TIMES, type RaceSettings } from '@under-par/protocol';
import { pauseAfter } from '@under-par/solver/bots';

import { after, earliest, msBetween } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { DueWork } from '../../platform/sweeper';
import type { StoredAttempt } from '../attempts/attempt';
import type { Contest, Write } from '../attempts/contest';
import { closeAttempt, reopenAttempt } from '../attempts/store';
import { insertTurns } from '../bots/store';
import type { Environment } from '../environment';
import {
  absenceLapse,
  type Deadline,
  deadlineOf,
  hasFreeSeat,
  isDue,
  isUnderWay,
  nextPlace,
  numberingAfter,
  phaseOf,
  type Race,
  remainingPlaces,
  seatOf,
} from './race';
import { forfeitSeat, type QuietSeat, updateSeat } from './seat-store';
import * as store from './store';

interface RaceOrder {
  readonly room: RaceSettings & { readonly id: string };
  readonly last: Race | undefined;
  readonly dealId: string;
  readonly racers: readonly { playerId: string; strength: BotStrength | null; absent: boolean }[];
}

/** A race from its countdown to its places. */
export class Races implements Contest, DueWork {
  constructor(private readonly env: Environment) {}

  /** Begins a countdown in a locked room. */
  async create(tx: Db, { room, last, dealId, racers }: RaceOrder, now: Date): Promise<void> {
    const { format, matchLength, capSeconds } = room;
    const startsAt = after(now, RACE_TIMES.countdownMs);
    const race = await store.insertRace(tx, room.id, {
      ...numberingAfter(last, room, now),
      ...{ format, matchLength, capSeconds, dealId, startsAt },
      endsAt: after(startsAt, capSeconds * 1000),
    });
    const seats = await store.insertSeats(tx, race, racers);
    const turns = seats.flatMap(({ attemptId, strength }) => {
      if (strength === null) return [];
      const dueAt = after(startsAt, pauseAfter(strength, '', this.env.random));
      return { attemptId, strength, dueAt };
    });
    await insertTurns(tx, turns);
  }

  /**
   * Seats a player in a locked race that is counting down, or later if they have a reservation.
   * Says whether that is new.
   */
  async seat(
    tx: Db,
    race: Race,
    { playerId, reserved }: { playerId: string; reserved: boolean },
    now: Date,
  ): Promise<boolean> {
    const counting = phaseOf(race, now) === 'countdown';
    const held = seatOf(race, playerId);
    if (held) {
      // A final attempt before "go" is that of someone who left, and has now come back.
      if (!counting || !held.finalAt) return false;
      await reopenAttempt(tx, held.attemptId);
      await updateSeat(tx, held.attemptId, { exit: null });
      return true;
    }
    if (!hasFreeSeat(race) || !(counting || reserved)) return false;
    await store.insertSeats(tx, race, [{ playerId }]);
    // Bots may have been given their last call meanwhile.
    if (!counting) await advance(tx, race.id, now);
    return true;
  }

  /**
   * Takes a player out of a locked race. They forfeit it, and nobody waits for them. One who leaves
   * of their own accord after clearing or signing keeps their result.
   */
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
    const hasResult = !wasOpen && (seat.place !== null || race.format === 'stroke');
    if (exit === 'left' && hasResult) return;
    await forfeitSeat(tx, race.id, seat, exit);
    await advance(tx, race.id, now);
  }

  /** Ends an attempt in a locked race, and lets its result stand. Says whether it was open. */
  async cutShort(
    tx: Db,
    { raceId, attemptId }: { raceId: string; attemptId: string },
    now: Date,
    exit: 'idle' | 'ended',
  ): Promise<boolean> {
    if (!(await closeAttempt(tx, attemptId, now))) return false;
    await updateSeat(tx, attemptId, { exit });
    await advance(tx, raceId, now);
    return true;
  }

  /** Ends the attempt of someone who has let a warning run out. */
  async timeOut({ raceId, attemptId }: QuietSeat, now: Date): Promise<void> {
    const race = await this.env.db.$transaction(async (tx) => {
      const locked = await store.lockRace(tx, raceId);
      return (await this.cutShort(tx, { raceId, attemptId }, now, 'idle')) ? locked : undefined;
    });
    if (race) this.env.announcer.roomChanged(race.roomCode);
  }

  /** Locks a room's latest race, and does any work that has fallen due in it. */
  async lockLatest(tx: Db, roomId: string, now: Date): Promise<[Race | undefined, boolean]> {
    const race = await store.lockLatestRace(tx, roomId);
    if (!race || !isDue(race, now)) return [race, false];
    await advance(tx, race.id, now);
    return [await store.getRace(tx, race.id), true];
  }

  async runDue(now: Date): Promise<Date | null> {
    const { db, announcer } = this.env;
    for (;;) {
      const next = await store.findNextDue(db);
      if (!next || next > now) return next;
      const settled = await db.$transaction(async (tx) => {
        const race = await store.lockDueRace(tx, now);
        if (race) await advance(tx, race.id, now);
        return race;
      });
      if (!settled) return next;
      announcer.roomChanged(settled.roomCode);
    }
  }

  progressed({ roomCode, contestId: raceId, playerId, state }: StoredAttempt): void {
    if (roomCode === null) return;
    this.env.announcer.progress({
      code: roomCode,
      raceId,
      playerId,
      left: cardsLeft(state.position),
      best: state.best.score,
      seq: state.seq,
    });
  }

  async finish(attempt: StoredAttempt, write: Write): Promise<boolean> {
    const finished = await this.env.db.$transaction(async (tx) => {
      const race = await store.lockRace(tx, attempt.contestId);
      if (!(await write(tx))) return undefined;
      if (race.format === 'sprint' && isCleared(attempt.state.position)) {
        await store.setPlaces(tx, new Map([[attempt.id, nextPlace(race.seats)]]));
      }
      await advance(tx, race.id, this.env.clock.now());
      return race;
    });
    if (finished) this.env.announcer.roomChanged(finished.roomCode);
    return finished !== undefined;
  }
}

/** Ends a locked race if its time has come, and otherwise notes when to look at it again. */
async function advance(tx: Db, id: string, now: Date): Promise<void> {
  const race = await store.getRace(tx, id);
  // Those who leave in the countdown can come back, so only an empty race ends before "go".
  if (now < race.startsAt && race.seats.some((seat) => !seat.finalAt)) return;
  const deadline = deadlineOf(race);
  const dueAt = earliest([deadline.at, absenceLapse(race)]) ?? deadline.at;
  if (dueAt > now) {
    // The end moves back too, when the racer whose clearing began the last call has forfeited.
    if (msBetween(race.endsAt, deadline.at) !== 0) await store.moveEnd(tx, id, deadline.at);
    return store.updateRace(tx, id, { dueAt });
  }
  if (dueAt >= deadline.at) return end(tx, id, deadline);
  for (const seat of race.seats) {
    if (seat.absentAgain) await closeAttempt(tx, seat.attemptId, dueAt);
  }
  return advance(tx, id, now);
}

async function end(tx: Db, id: string, { at, endedBy }: Deadline): Promise<void> {
  await store.closeAttempts(tx, id, at);
  // Only now have the results stopped moving: a plain action does not take the race's lock.
  await store.setPlaces(tx, remainingPlaces(await store.getRace(tx, id)));
  await store.updateRace(tx, id, { dueAt: null, settledAt: at, endedBy });
}
