import { LEVELS, ok, refuse, type Result } from '@under-par/engine';
import { addDays, closeOf, type Day, dayOf, daysBetween, lastClosedDay } from '@under-par/protocol';

import { transaction } from '../../platform/db/transaction';
import { endContest } from '../attempts';
import type { Deals } from '../deals';
import type { Environment } from '../environment';
import { lockPlayers } from '../players';
import { postResult } from './posting';
import { checkDay, type Round } from './round';
import {
  findFirstDay,
  findRound,
  findUnposted,
  findUnsettledDays,
  insertHoles,
  insertRound,
  markSettled,
} from './round-store';

/** Makes a day's round when it is first asked for, and closes it when its time has come. */
export class Rounds {
  /** The latest round that was asked for. A round never changes. */
  #latest: Round | undefined;
  #settling: { readonly through: Day; readonly done: Promise<void> } | undefined;

  constructor(
    private readonly env: Environment,
    private readonly deals: Deals,
  ) {}

  /** Every day from the site's first round to today has one. */
  async get(text: string | undefined, now: Date): Promise<Result<Round, 'unknown-day'>> {
    const checked = checkDay(text, now);
    if (!checked.ok) return checked;
    const day = checked.value;
    await this.runDue(now);
    if (this.#latest?.day === day) return ok(this.#latest);
    for (;;) {
      const round = await findRound(this.env.db, day);
      if (round) return ok((this.#latest = round));
      const first = await this.firstDay(now);
      if (day < first && day !== dayOf(now)) return refuse('unknown-day');
      await this.#make(day, daysBetween(first, day) + 1, now);
    }
  }

  async firstDay(now: Date): Promise<Day> {
    return (await findFirstDay(this.env.db)) ?? dayOf(now);
  }

  /** Closes the days that are over, and says when the next will be. Any node may call it. */
  async runDue(now: Date): Promise<Date> {
    const through = lastClosedDay(now);
    if (this.#settling?.through !== through) {
      const done = this.#closeDays(now);
      this.#settling = { through, done };
      done.catch(() => (this.#settling = undefined));
    }
    await this.#settling.done;
    return closeOf(addDays(through, 1));
  }

  async #closeDays(now: Date): Promise<void> {
    const { db } = this.env;
    for (const day of await findUnsettledDays(db, now)) {
      for (const { id } of (await findRound(db, day))?.holes ?? []) {
        await endContest(db, id, closeOf(day));
      }
      for (const { id, playerId } of await findUnposted(db, day)) {
        await transaction(db, async (tx) => {
          await lockPlayers(tx, [playerId]);
          await postResult(tx, id);
        });
      }
      await markSettled(db, day, now);
    }
  }

  /** Does nothing if another request or node made it first. */
  async #make(day: Day, number: number, now: Date): Promise<void> {
    const closesAt = closeOf(day);
    const settledAt = closesAt <= now ? now : null;
    await transaction(this.env.db, async (tx) => {
      if (!(await insertRound(tx, { day, number, closesAt, settledAt }))) return;
      const dealIds = [];
      for (const level of LEVELS) dealIds.push((await this.deals.take(tx, level)).id);
      await insertHoles(tx, day, dealIds);
    });
  }
}
