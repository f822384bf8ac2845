import { after } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { transaction } from '../../platform/db/transaction';
import type { WeeklyTime } from '../../platform/settings';
import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import { stopNow } from './organising';
import * as store from './store';
import { newTournamentId } from './timekeeper';
import { spanOf } from './tournament';
import { nextWeekly, type Window } from './windows';

/** It is open for a whole day, so that every time zone has a decent hour of it. */
const OPEN = { holeCount: 5, lastsMs: 24 * 3_600_000 };
const TERMS = {
  name: 'The Open',
  level: 'medium',
  undo: false,
  counted: OPEN.holeCount,
  plan: null,
  repeats: false,
  organiserId: null,
  roomId: null,
} as const;

/** Keeps the site's next weekly Open in place. */
export class WeeklyOpen implements DueWork {
  #dueAt = new Date(0);

  /** With no time, the site has no Open. */
  constructor(
    private readonly env: Environment,
    private readonly time: WeeklyTime | null,
  ) {}

  async runDue(now: Date): Promise<Date> {
    if (now < this.#dueAt) return this.#dueAt;
    const startsAt = this.time && nextWeekly(this.time, now);
    await transaction(this.env.db, (tx) => this.#arrange(tx, startsAt, now));
    return (this.#dueAt = startsAt ?? after(now, OPEN.lastsMs));
  }

  /** An Open that was announced for another time is moved, with its players, or else cancelled. */
  async #arrange(tx: Db, weeklyAt: Date | null, now: Date): Promise<void> {
    const [comingId] = await store.findComingOpens(tx, now);
    const coming = comingId === undefined ? undefined : await store.lockTournament(tx, comingId);
    if (!weeklyAt) {
      if (coming) await stopNow(tx, coming, now, { cancelled: true });
      return;
    }
    const window: Window = { opensAt: weeklyAt, closesAt: after(weeklyAt, OPEN.lastsMs) };
    const windows = Array<Window>(OPEN.holeCount).fill(window);
    if (!coming) {
      const id = newTournamentId(this.env.random);
      await store.insertTournament(tx, { ...TERMS, id, weeklyAt }, windows);
    } else if (coming.cancelled || coming.weeklyAt?.getTime() !== weeklyAt.getTime()) {
      await store.replaceHoles(tx, coming.id, windows);
      const changes = { ...spanOf(windows), weeklyAt, dueAt: weeklyAt, cancelled: false };
      await store.revise(tx, coming.id, changes);
    }
  }
}
