import { ok, refuse, type Result } from '@under-par/engine';
import { BOT_STRENGTHS, QUEUE_RULES, type QueueCounts, type QueueView } from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { SharedReads } from '../../platform/db/shared-reads';
import { transaction } from '../../platform/db/transaction';
import { nextBots, scheduleBots } from '../bots';
import type { Environment } from '../environment';
import { findBlocksAmong, lockPlayers } from '../players';
import { isPlayingIn, type Races } from '../races';
import { findChanges, type Ratings } from '../ratings';
import { startRace } from './matchmaker';
import * as store from './store';
import { isWaiting, ratedRaceOf, type Ticket } from './ticket';
import { countsFor, type Crowd, type RaceSnapshot, raceView } from './view';

type Answer = Promise<Result<QueueView, 'no-player' | 'not-waiting'>>;

const NO_RACE = {
  raceId: null,
  startsInMs: null,
  endsInMs: null,
  perfect: null,
  seats: [],
  attempt: null,
};

/** What a player can do with the one queue for rated races. */
export class Queue {
  readonly #crowds = new SharedReads<Crowd>();
  readonly #races = new SharedReads<RaceSnapshot>();

  constructor(
    private readonly env: Environment,
    private readonly races: Races,
    private readonly ratings: Ratings,
  ) {}

  /** It changes nothing for someone who is in the queue, or still playing in a rated race. */
  join(playerId: string): Answer {
    return this.#command(playerId, async (tx, ticket, now) => {
      if (isWaiting(ticket, now)) return;
      const raceId = ratedRaceOf(ticket);
      if (raceId && (await isPlayingIn(tx, raceId, playerId, now))) return;
      const heldUntil = after(now, QUEUE_RULES.heldMs);
      await store.saveTicket(tx, {
        playerId,
        joinedAt: now,
        heldUntil,
        closing: false,
        raceId: null,
      });
    });
  }

  /** Leaves the queue, or a race. The score that was reached stands, and is rated. */
  leave(playerId: string, ifWaiting = false): Answer {
    return this.#command(playerId, async (tx, ticket, now) => {
      if (ifWaiting && ratedRaceOf(ticket)) return;
      if (ticket?.raceId) await this.races.retire(tx, ticket.raceId, playerId, now);
      await store.deleteTickets(tx, [playerId]);
    });
  }

  /** Starts an unrated race against bots for someone who waits, unless they are playing one. */
  warmUp(playerId: string): Answer {
    return this.#command(playerId, async (tx, ticket, now) => {
      if (!isWaiting(ticket, now)) return 'not-waiting';
      if (ticket.raceId && (await isPlayingIn(tx, ticket.raceId, playerId, now))) return undefined;
      const bots = await nextBots(tx, BOT_STRENGTHS, [], now);
      const strengths = new Map(bots.map((bot) => [bot.playerId, bot.strength]));
      const race = await startRace(tx, this.races, [playerId, ...strengths.keys()], now);
      await scheduleBots(tx, race, strengths, this.env.random);
      await store.saveTicket(tx, { ...ticket, raceId: race.id });
      return undefined;
    });
  }

  async get(playerId: string | null): Promise<QueueView> {
    return (await this.read(playerId)).view;
  }

  /** The caller's view, and the channel of the race in it. Reading keeps their place in the queue. */
  async read(playerId: string | null): Promise<{ view: QueueView; channel: string | null }> {
    const { db, clock } = this.env;
    const ticket = playerId === null ? undefined : await store.findTicket(db, playerId);
    const now = clock.now();
    const waits = isWaiting(ticket, now);
    if (waits) await store.holdPlaces(db, [ticket.playerId], now);
    const raceId = waits ? ticket.raceId : ratedRaceOf(ticket);
    const [counts, rating, found] = await Promise.all([
      this.counts(playerId),
      this.ratings.of(playerId),
      raceId === null ? undefined : this.readRace(raceId),
    ]);
    const settledAt = found?.race.settledAt;
    const snapshot = settledAt && after(settledAt, QUEUE_RULES.resultMs) <= now ? undefined : found;
    const race = snapshot ? raceView(snapshot, playerId) : null;
    const own = waits
      ? { ...NO_RACE, phase: 'waiting' as const, warmUp: race }
      : { ...(race ?? { ...NO_RACE, phase: 'idle' as const }), warmUp: null };
    return {
      view: { ...own, ...counts, callerId: playerId, rating },
      channel: snapshot?.race.channel ?? null,
    };
  }

  /** These alone keep nobody's place. */
  async counts(playerId: string | null = null): Promise<QueueCounts> {
    return countsFor(await this.readCrowd(), this.env.clock.now())(playerId);
  }

  readCrowd(): Promise<Crowd> {
    const { db, clock } = this.env;
    return this.#crowds.read('all', async () => {
      const waiters = await store.findWaiters(db, clock.now());
      const blocks = await findBlocksAmong(
        db,
        waiters.map(({ playerId }) => playerId),
      );
      return { waiters, blocks, racing: await store.countRacing(db) };
    });
  }

  readRace(id: string): Promise<RaceSnapshot> {
    const { db, clock } = this.env;
    return this.#races.read(id, async () => {
      const race = await this.races.upToDate(id, clock.now());
      return { race, changes: await findChanges(db, id), now: clock.now() };
    });
  }

  async #command(
    playerId: string,
    work: (tx: Db, ticket: Ticket | undefined, now: Date) => Promise<'not-waiting' | undefined>,
  ): Answer {
    const refusal = await transaction(this.env.db, async (tx) => {
      // A player who has no ticket yet has no other row to lock.
      if (!(await lockPlayers(tx, [playerId]))) return 'no-player';
      const [ticket] = await store.lockTickets(tx, [playerId]);
      return work(tx, ticket, this.env.clock.now());
    });
    return refusal ? refuse(refusal) : ok(await this.get(playerId));
  }
}
