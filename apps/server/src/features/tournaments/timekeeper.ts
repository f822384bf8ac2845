import type { Random } from '@under-par/engine';
import { TOURNAMENT_CODE_LENGTH, usuallyCounted } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { afterCommit, transaction } from '../../platform/db/transaction';
import type { DueWork } from '../../platform/sweeper';
import { endContest } from '../attempts';
import type { Deals } from '../deals';
import type { Environment } from '../environment';
import { findPerson } from '../players';
import { newRoomCode, noteTournament } from '../rooms';
import { findField, findRemoved, findStandings, insertEntrants, setChampions } from './entry-store';
import { championsOf } from './points';
import * as store from './store';
import { contestIdOf, type Hole, nextDueOf, type Tournament } from './tournament';
import { planAfter, type Window, windowsOf } from './windows';

/** Opens and closes holes when their time comes, and does what follows. Any node may. */
export class Timekeeper implements DueWork {
  constructor(
    private readonly env: Environment,
    private readonly deals: Deals,
  ) {}

  async runDue(now: Date): Promise<Date | null> {
    const first = await store.findFirstDue(this.env.db);
    if (first?.dueAt && first.dueAt <= now) await this.catchUp(first.id);
    return first?.dueAt ?? null;
  }

  catchUp(id: string): Promise<void> {
    return transaction(this.env.db, async (tx) => {
      const tournament = await store.lockTournament(tx, id);
      if (tournament) await this.advance(tx, tournament, this.env.clock.now());
    });
  }

  /** Does all that has fallen due in a locked tournament. */
  async advance(tx: Db, tournament: Tournament, now: Date): Promise<void> {
    const { id, dueAt, cancelled } = tournament;
    if (!dueAt || dueAt > now) return;
    // This comes first, because a room's lock is taken before any attempt's.
    const nextCode = await this.#repeat(tx, tournament, now);
    const holes: Hole[] = [];
    for (const hole of tournament.holes)
      holes.push(await this.#advanceHole(tx, tournament, hole, now));
    const nextDueAt = nextDueOf(holes);
    if (nextDueAt === null) {
      await setChampions(tx, id, cancelled ? [] : championsOf(await findStandings(tx, tournament)));
    }
    // Pages know when a hole opens, and are busy starting it, so that alone is not news.
    const hasClosed = holes.some(({ closed }, index) => closed !== tournament.holes[index]?.closed);
    if (hasClosed || nextCode) await store.revise(tx, id, { dueAt: nextDueAt, nextCode });
    else await store.setDue(tx, id, nextDueAt);
  }

  /** Stores a new tournament under a fresh code, and tells its club. */
  async create(
    tx: Db,
    tournament: Omit<store.NewTournament, 'id' | 'weeklyAt'>,
    windows: readonly Window[],
  ): Promise<string> {
    const id = newTournamentId(this.env.random);
    const isNew = await store.insertTournament(tx, { ...tournament, id, weeklyAt: null }, windows);
    if (!isNew) return this.create(tx, tournament, windows);
    if (tournament.roomId !== null) {
      const code = await noteTournament(tx, tournament.roomId, id);
      afterCommit(tx, () => this.env.announcer.roomChanged(code));
    }
    return id;
  }

  async #advanceHole(tx: Db, { id, level }: Tournament, hole: Hole, now: Date): Promise<Hole> {
    const { number, opensAt, closesAt } = hole;
    if (hole.closed) return hole;
    if (now >= closesAt) {
      // This waits for any start that holds the hole, so no attempt begins after the next step.
      await store.updateHole(tx, id, number, { closed: true });
      await endContest(tx, contestIdOf(id, number), closesAt);
      return { ...hole, closed: true };
    }
    if (now < opensAt || hole.dealId !== null) return hole;
    const { id: dealId } = await this.deals.take(tx, level);
    await store.updateHole(tx, id, number, { dealId });
    return { ...hole, dealId };
  }

  /**
   * When a league's last hole opens, makes the next league, with those who have played in this one.
   * Those who were removed stay so. One in which nobody has played, or whose organiser is banned, ends there.
   */
  async #repeat(tx: Db, league: Tournament, now: Date): Promise<string | undefined> {
    const { name, hiddenName, level, undo, repeats, organiserId, roomId, holes } = league;
    const isTime = holes.every(({ opensAt, dropped }) => opensAt <= now && !dropped);
    if (!repeats || !league.plan || league.nextCode !== null || !isTime) return undefined;
    if (organiserId !== null && (await findPerson(tx, organiserId))?.bannedAt) return undefined;
    const field = await findField(tx, league.id);
    const players = field.filter(({ removed, scores }) => !removed && scores.length > 0);
    const plan = planAfter(league.plan, holes.length, now);
    const windows = windowsOf(plan, now);
    if (players.length === 0 || !windows.ok) return undefined;
    // Months differ in length, so it keeps the number of holes that are dropped, unless that is the usual.
    const [before, count] = [holes.length, windows.value.length];
    const isUsual = league.counted === usuallyCounted(plan, before);
    const counted = isUsual
      ? usuallyCounted(plan, count)
      : Math.max(1, league.counted + count - before);
    const terms = { name, hiddenName, level, undo, counted, plan, repeats, organiserId, roomId };
    const id = await this.create(tx, terms, windows.value);
    await insertEntrants(tx, id, [...players, ...(await findRemoved(tx, league.id))], now);
    return id;
  }
}

export function newTournamentId(random: Random): string {
  return newRoomCode(random, TOURNAMENT_CODE_LENGTH);
}
