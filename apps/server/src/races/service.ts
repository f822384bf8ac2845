import { cardsLeft, isCleared, type Level } from '@under-par/engine';
import { LIMITS, RACE_TIMES } from '@under-par/protocol';

import type { StoredAttempt } from '../attempts/attempt';
import type { Contest, Write } from '../attempts/contest';
import { closeAttempt, reopenAttempt } from '../attempts/store';
import { after } from '../clock';
import type { Db } from '../db/database';
import { claimDeal } from '../deals/store';
import type { Environment } from '../environment';
import { isDue, nextPlace, phaseOf, type Race, remainingPlaces } from './race';
import {
  findLatestRace,
  findNextDue,
  getRace,
  insertRace,
  insertSeats,
  lockDueRace,
  lockRace,
  openReplaysAt,
  setPlace,
  updateOpenAttempts,
  updateRace,
} from './store';

interface RaceOrder {
  readonly roomId: string;
  readonly number: number;
  readonly level: Level;
  readonly capSeconds: number;
  readonly playerIds: readonly string[];
}

/** Sprint races: the first to clear wins, and the others play on for their places. */
export class Races implements Contest {
  constructor(private readonly env: Environment) {}

  /** Begins a countdown. Says false, and changes nothing, if no deal is in stock. */
  async create(tx: Db, { level, playerIds, ...order }: RaceOrder): Promise<boolean> {
    const now = this.env.clock.now();
    const dealId = await claimDeal(tx, level, now);
    if (dealId === undefined) return false;
    const startsAt = after(now, RACE_TIMES.countdownMs);
    const race = { dealId, startsAt, endsAt: after(startsAt, order.capSeconds * 1000) };
    const id = await insertRace(tx, { ...order, ...race });
    await insertSeats(tx, { id, ...race }, playerIds, 0);
    return true;
  }

  /** Seats a player in a locked race, if it is still counting down. Says whether that is new. */
  async seat(tx: Db, race: Race, playerId: string, now: Date): Promise<boolean> {
    if (phaseOf(race, now) !== 'countdown') return false;
    const held = race.seats.find((seat) => seat.playerId === playerId);
    if (held ? !held.final : race.seats.length >= LIMITS.seatsInRoom) return false;
    // A final attempt before "go" is that of someone who left, and has now come back.
    if (held) await reopenAttempt(tx, held.attemptId);
    else await insertSeats(tx, race, [playerId], race.seats.length);
    return true;
  }

  /** Closes a leaver's attempt in a locked race, so that nobody waits for them. */
  async withdraw(tx: Db, race: Race, playerId: string, now: Date): Promise<void> {
    const seat = race.seats.find((candidate) => candidate.playerId === playerId);
    if (seat && (await closeAttempt(tx, seat.attemptId, now))) {
      await endIfLast(tx, race, playerId, now);
    }
  }

  /** A race, with any work that has fallen due done first. */
  async get(id: string, now: Date): Promise<Race> {
    return this.#upToDate(await getRace(this.env.db, id), now);
  }

  /** A room's latest race, likewise. */
  async latest(roomId: string, now: Date): Promise<Race | undefined> {
    const race = await findLatestRace(this.env.db, roomId);
    return race && this.#upToDate(race, now);
  }

  /** Does all work that is due, and says when more will be. Any node may call it at any time. */
  async settle(now: Date): Promise<Date | null> {
    let next = await findNextDue(this.env.db);
    while (next && next <= now && (await this.#settleOne((tx) => lockDueRace(tx, now), now))) {
      next = await findNextDue(this.env.db);
    }
    return next;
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
    const written = await this.env.db.$transaction(async (tx) => {
      const race = await lockRace(tx, attempt.contestId);
      if (!(await write(tx))) return false;
      const now = this.env.clock.now();
      if (isCleared(attempt.state.position)) await awardPlace(tx, race, attempt.playerId, now);
      await endIfLast(tx, race, attempt.playerId, now);
      return true;
    });
    if (written && attempt.roomCode !== null) this.env.announcer.roomChanged(attempt.roomCode);
    return written;
  }

  async #upToDate(race: Race, now: Date): Promise<Race> {
    if (!isDue(race, now)) return race;
    await this.#settleOne((tx) => lockRace(tx, race.id), now);
    return getRace(this.env.db, race.id);
  }

  async #settleOne(lock: (tx: Db) => Promise<Race | undefined>, now: Date): Promise<boolean> {
    const settled = await this.env.db.$transaction(async (tx) => {
      const race = await lock(tx);
      if (!race || !isDue(race, now)) return undefined;
      // Before the end, the work is to announce "go".
      if (now < race.endsAt) await updateRace(tx, race.id, { dueAt: race.endsAt });
      else await endRace(tx, race, race.endsAt);
      return race;
    });
    if (settled) this.env.announcer.roomChanged(settled.roomCode);
    return settled !== undefined;
  }
}

async function awardPlace(tx: Db, race: Race, playerId: string, now: Date): Promise<void> {
  await setPlace(tx, race.id, playerId, nextPlace(race.seats));
  const endsAt = after(now, RACE_TIMES.lastCallMs);
  if (endsAt >= race.endsAt) return;
  await updateRace(tx, race.id, { endsAt, dueAt: endsAt });
  await updateOpenAttempts(tx, race, { closesAt: endsAt });
  await openReplaysAt(tx, race, endsAt);
}

/** Ends the race if this player's attempt, now final, was the last one open. */
async function endIfLast(tx: Db, race: Race, playerId: string, now: Date): Promise<void> {
  if (race.seats.every((seat) => seat.final || seat.playerId === playerId)) {
    await endRace(tx, race, now);
  }
}

async function endRace(tx: Db, race: Race, at: Date): Promise<void> {
  await updateOpenAttempts(tx, race, { finalAt: at });
  await openReplaysAt(tx, race, at);
  // Only now have the results stopped moving: a plain action does not take the race's lock.
  const { seats } = await getRace(tx, race.id);
  for (const [playerId, place] of remainingPlaces(seats)) {
    await setPlace(tx, race.id, playerId, place);
  }
  await updateRace(tx, race.id, { dueAt: null, settledAt: at });
}
