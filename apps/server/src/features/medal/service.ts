import { randomUUID } from 'node:crypto';

import { ok, PAR, refuse, type Result } from '@under-par/engine';
import {
  addDays,
  type AttemptView,
  closeOf,
  type Day,
  dayOf,
  MEDAL_RULES,
  type MedalEntry,
  type MedalView,
  type Placing,
  startOf,
} from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { transaction } from '../../platform/db/transaction';
import type { DueWork } from '../../platform/sweeper';
import {
  attemptView,
  beginAttempts,
  type ContestHooks,
  endContest,
  type StoredAttempt,
  unplayedAttempt,
} from '../attempts';
import { checkDay, keepStreak, readStreak, setStreakDay } from '../daily';
import { type Deals, insertDeal, type StoredDeal } from '../deals';
import type { Environment } from '../environment';
import { countPlayers, readPlacings } from '../leaderboards';
import { lockOwners, lockPlayers } from '../players';
import type { Layouts } from './layouts';
import { handicapOf, keyOf, toHundredth, totalsOf } from './standings';
import * as store from './store';

/** Few enough that a sweep ends well before its node counts as stuck. */
const CUT_OFF_AT_ONCE = 100;

/** A player's way through the day's Medal, up to its verdict. */
export class Medals implements ContestHooks, DueWork {
  constructor(
    private readonly env: Environment,
    private readonly deals: Deals,
    private readonly layouts: Layouts,
  ) {}

  /** A day's Medal as one player has played it so far. It holds no card. */
  async get(playerId: string | null, text?: string): Promise<Result<MedalView, 'unknown-day'>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const checked = checkDay(text, now);
    if (!checked.ok) return checked;
    const [day, today] = [checked.value, dayOf(now)];
    const yesterday = addDays(today, -1);
    // Whoever looks at it may be about to play it.
    this.layouts.prepare(today);

    const key = keyOf({ kind: 'day', day });
    const entries = playerId ? await store.findEntries(db, playerId, [day, yesterday]) : [];
    const [own, late] = [day, yesterday].map((one) => entries.find((entry) => entry.day === one));
    const { last } = MEDAL_RULES.handicap;
    const [placings, streak, medals] =
      playerId && own && own.lost !== null
        ? await Promise.all([
            readPlacings(db, playerId, [key]),
            readStreak(db, playerId, now),
            store.findJudged(db, { playerIds: [playerId] }, last),
          ])
        : [];
    const placing = placings?.get(key) ?? null;
    return ok({
      day,
      today,
      nextInMs: msBetween(now, startOf(addDays(today, 1))),
      closesInMs: now < closeOf(day) ? msBetween(now, closeOf(day)) : null,
      players: placing?.of ?? (await countPlayers(db, key)),
      entry: own
        ? entryView(own, now, {
            placing,
            streak: streak?.current ?? 0,
            handicap: handicapOf(medals ?? []),
          })
        : null,
      late: late !== undefined && stateOf(late, now) === 'playing',
    });
  }

  /** The player's one attempt at a day's Medal. Only today's can be begun; any can be resumed. */
  async start(
    playerId: string,
    text?: string,
  ): Promise<Result<AttemptView, 'unknown-day' | 'day-closed' | 'no-player'>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const day = checkDay(text, now);
    if (!day.ok) return day;
    const key = { playerId, day: day.value };
    // A page calls this again on every connect, and that needs no lock.
    const begun = await store.findEntryAttempt(db, key);
    if (begun) return ok(attemptView(begun, now));
    if (day.value !== dayOf(now)) return refuse('day-closed');
    const { board } = await this.layouts.get(day.value);
    const deal = { id: randomUUID(), ...(await this.deals.reshuffle(board)) };
    return transaction(db, async (tx) => {
      if (!(await lockPlayers(tx, [playerId]))) return refuse('no-player');
      const attempt = (await store.findEntryAttempt(tx, key)) ?? (await enter(tx, key, deal, now));
      return ok(attemptView(attempt, now));
    });
  }

  async lockForResult(tx: Db, { id, playerId }: StoredAttempt): Promise<void> {
    // If they have just been merged, the entry is another player's.
    if (!(await lockPlayers(tx, [playerId])))
      await lockOwners(tx, () => store.findOwners(tx, [id]));
  }

  recordResult(tx: Db, { id }: StoredAttempt): Promise<void> {
    return handIn(tx, id, this.env.clock.now());
  }

  /** Closes the days that are over. An attempt that has a move is judged as it stands. */
  async runDue(now: Date): Promise<Date | null> {
    const { db } = this.env;
    for (const day of await store.findUnsettledDays(db, now)) {
      await endContest(db, contestIdOf(day), closeOf(day));
      const cutOff = await store.findCutOff(db, day, CUT_OFF_AT_ONCE);
      for (const attemptId of cutOff) {
        await transaction(db, async (tx) => {
          await lockOwners(tx, () => store.findOwners(tx, [attemptId]));
          await handIn(tx, attemptId, now);
        });
      }
      if (cutOff.length === CUT_OFF_AT_ONCE) return now;
      await store.markSettled(db, day, now);
    }
    return null;
  }
}

function contestIdOf(day: Day): string {
  return `${day}/medal`;
}

/** Begins a player's one attempt, on a deal that is theirs alone. */
async function enter(
  tx: Db,
  { playerId, day }: { playerId: string; day: Day },
  deal: StoredDeal,
  now: Date,
): Promise<StoredAttempt> {
  const id = randomUUID();
  const terms = {
    contest: 'medal',
    contestId: contestIdOf(day),
    dealId: deal.id,
    // Players are sent the goal, and the perfect score would say something about their stock.
    goal: PAR,
    undo: false,
    startedAt: now,
    closesAt: closeOf(day),
    opensAt: closeOf(day),
  } as const;
  await insertDeal(tx, { ...deal, claimedAt: now });
  await beginAttempts(tx, terms, [{ id, playerId }]);
  await store.insertEntry(tx, { playerId, day, attemptId: id });
  await setStreakDay(tx, { playerId, day, kept: false });
  return unplayedAttempt({ id, playerId, ...terms }, deal);
}

/** Puts a final attempt in line for the solver. Its streak does not wait for the verdict. */
async function handIn(tx: Db, attemptId: string, now: Date): Promise<void> {
  for (const { playerId, day, attempt } of await store.markDue(tx, attemptId, now)) {
    if (!attempt.hidden) await keepStreak(tx, playerId, day);
  }
}

function stateOf({ lost, seq, finalAt, closesAt }: store.OwnEntry, now: Date): MedalEntry['state'] {
  if (lost !== null) return 'judged';
  if (finalAt !== null && finalAt < closesAt) return 'judging';
  if (now < closesAt) return 'playing';
  return seq > 0 ? 'judging' : 'unplayed';
}

function entryView(
  entry: store.OwnEntry,
  now: Date,
  standing: { placing: Placing | null; streak: number; handicap: number | null },
): MedalEntry {
  const { attemptId, score, expected, marks } = entry;
  const view = { attemptId, state: stateOf(entry, now), score };
  if (entry.lost === null || marks === null) return { ...view, result: null };
  const { lost, luck } = totalsOf([{ score, lost: entry.lost, expected }]);
  return { ...view, result: { expected: toHundredth(expected), lost, luck, marks, ...standing } };
}
