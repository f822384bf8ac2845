import { cardsLeft, isCleared } from '@under-par/engine';
import { type BotStrength, LIMITS, RACE_TIMES, type RaceSettings } from '@under-par/protocol';
import { pauseAfter } from '@under-par/solver/bots';

import type { StoredAttempt } from '../attempts/attempt';
import type { Contest, Write } from '../attempts/contest';
import { closeAttempt, reopenAttempt } from '../attempts/store';
import { insertTurns } from '../bots/store';
import { after, earliest } from '../clock';
import type { Db } from '../db/database';
import type { Environment } from '../environment';
import type { Settler } from '../sweeper';
import {
  deadlineOf,
  isDue,
  nextPlace,
  numberingAfter,
  phaseOf,
  type Race,
  remainingPlaces,
  walkedAwayAt,
} from './race';
import * as store from './store';

interface RaceOrder {
  readonly room: RaceSettings & { readonly id: string };
  readonly last: Race | undefined;
  readonly dealId: string;
  readonly racers: readonly { playerId: string; strength: BotStrength | null }[];
}

/** A race from its countdown to its places. */
export class Races implements Contest, Settler {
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

  /** Seats a player in a locked race, if it is still counting down. Says whether that is new. */
  async seat(tx: Db, race: Race, playerId: string, now: Date): Promise<boolean> {
    if (phaseOf(race, now) !== 'countdown') return false;
    const held = race.seats.find((seat) => seat.playerId === playerId);
    if (held ? !held.finalAt : race.seats.length >= LIMITS.seatsInRoom) return false;
    // A final attempt before "go" is that of someone who left, and has now come back.
    if (held) await reopenAttempt(tx, held.attemptId);
    else await store.insertSeats(tx, race, [{ playerId }]);
    return true;
  }

  /** Closes a leaver's attempt in a locked race, so that nobody waits for them. */
  async withdraw(tx: Db, race: Race, playerId: string, now: Date): Promise<void> {
    const seat = race.seats.find((candidate) => candidate.playerId === playerId);
    if (seat && (await closeAttempt(tx, seat.attemptId, now))) await advance(tx, race.id, now);
  }

  /** Locks a room's latest race, and does any work that has fallen due in it. */
  async lockLatest(tx: Db, roomId: string, now: Date): Promise<[Race | undefined, boolean]> {
    const race = await store.lockLatestRace(tx, roomId);
    if (!race || !isDue(race, now)) return [race, false];
    await advance(tx, race.id, now);
    return [await store.getRace(tx, race.id), true];
  }

  async settle(now: Date): Promise<Date | null> {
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
  const dueAt = earliest([deadline, walkedAwayAt(race)]) ?? deadline;
  if (dueAt <= now) return end(tx, id, dueAt);
  if (deadline < race.endsAt) await store.moveEnd(tx, id, deadline);
  await store.updateRace(tx, id, { dueAt });
}

async function end(tx: Db, id: string, at: Date): Promise<void> {
  await store.closeAttempts(tx, id, at);
  // Only now have the results stopped moving: a plain action does not take the race's lock.
  await store.setPlaces(tx, remainingPlaces(await store.getRace(tx, id)));
  await store.updateRace(tx, id, { dueAt: null, settledAt: at });
}
