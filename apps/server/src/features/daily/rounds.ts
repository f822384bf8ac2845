import { type Level, LEVELS, ok, refuse, type Result } from '@under-par/engine';
import { addDays, closeOf, type Day, dayOf, daysBetween, lastClosedDay } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { DealStock } from '../deals/stock';
import { claimDeal } from '../deals/store';
import type { Environment } from '../environment';
import { lockPlayers } from '../players/store';
import { post } from './posting';
import { checkDay, type Round } from './round';
import {
  closeAttemptsOfDay,
  findFirstDay,
  findRound,
  findUnposted,
  findUnsettledDays,
  insertHoles,
  insertRound,
  markSettled,
} from './round-store';

/** Rolls back the making of a round. */
class OutOfDeals extends Error {
  constructor(readonly level: Level) {
    super(`No ${level} deal is in stock`);
  }
}

/** Makes a day's round when it is first asked for, and closes it when its time has come. */
export class Rounds {
  /** The latest round that was asked for. A round never changes. */
  #latest: Round | undefined;
  #settling: { readonly through: Day; readonly done: Promise<void> } | undefined;

  constructor(
    private readonly env: Environment,
    private readonly deals: DealStock,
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
      await closeAttemptsOfDay(db, day);
      for (const { id, playerId } of await findUnposted(db, day)) {
        await db.$transaction(async (tx) => {
          await lockPlayers(tx, [playerId]);
          await post(tx, id);
        });
      }
      await markSettled(db, day, now);
    }
  }

  /** Does nothing if another request or node made it first. Short of a deal, finds one. */
  async #make(day: Day, number: number, now: Date): Promise<void> {
    const closesAt = closeOf(day);
    const settledAt = closesAt <= now ? now : null;
    try {
      await this.env.db.$transaction(async (tx) => {
        if (!(await insertRound(tx, { day, number, closesAt, settledAt }))) return;
        await insertHoles(tx, day, await claimDeals(tx, now));
      });
      this.deals.refill();
    } catch (error) {
      if (!(error instanceof OutOfDeals)) throw error;
      await this.deals.add(error.level);
    }
  }
}

async function claimDeals(tx: Db, now: Date): Promise<string[]> {
  const ids = [];
  for (const level of LEVELS) {
    const id = await claimDeal(tx, level, now);
    if (id === undefined) throw new OutOfDeals(level);
    ids.push(id);
  }
  return ids;
}
