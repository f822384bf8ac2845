import { randomUUID } from 'node:crypto';

import { ok, refuse, type Result } from '@under-par/engine';
import {
  addDays,
  type AttemptView,
  type CalendarView,
  dayOf,
  type HoleInput,
  type HoleView,
  type PracticeView,
  type RoundView,
  startOf,
  type TypicalView,
} from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { transaction } from '../../platform/db/transaction';
import {
  attemptView,
  beginAttempts,
  type ContestHooks,
  isContestOpen,
  type StoredAttempt,
  unplayedAttempt,
} from '../attempts';
import type { Environment } from '../environment';
import { fieldSize, readCounts, readPlacings } from '../leaderboards';
import { lockPlayers } from '../players';
import { findEntries, findEntryAttempt, insertEntry, sumRounds } from './entry-store';
import { leaderboardKey, medianScore } from './leaderboard';
import { postResult } from './posting';
import { checkDay, type Hole, isHole, type Round } from './round';
import type { Rounds } from './rounds';
import { lateHolesIn, readStreak } from './streak';
import { readTypical } from './typical';

type HoleError = 'unknown-day' | 'unknown-hole';

/** A player's way through the daily round. */
export class Daily implements ContestHooks {
  constructor(
    private readonly env: Environment,
    private readonly rounds: Rounds,
  ) {}

  /** A round as one player has played it so far. It holds no card. */
  async round(playerId: string | null, text?: string): Promise<Result<RoundView, 'unknown-day'>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const found = await this.rounds.get(text, now);
    if (!found.ok) return found;
    const { day, number, closesAt, holes } = found.value;
    const key = (hole?: number): string => leaderboardKey({ kind: 'day', day, hole });
    const leaderboards = [key(), ...holes.map((hole) => key(hole.number))];
    const today = dayOf(now);
    const entries = playerId ? await findEntries(db, playerId, [day, addDays(today, -1)]) : [];
    const hasPosted = entries.some((entry) => entry.day === day && entry.score !== null);
    const [placings, streak, counts] = await Promise.all([
      playerId && hasPosted ? readPlacings(db, playerId, leaderboards) : undefined,
      playerId ? readStreak(db, playerId, now, today, entries) : { current: 0, longest: 0 },
      readCounts(db, leaderboards),
    ]);
    const players = placings?.get(key())?.of ?? fieldSize(counts.get(key()) ?? []);
    const holeView = ({ number: hole, level, perfect }: Hole): HoleView => {
      const own = entries.find((entry) => entry.day === day && entry.hole === hole);
      const entry = own && {
        attemptId: own.attemptId,
        best: own.attempt.bestScore,
        posted: own.score,
        final: own.attempt.finalAt !== null,
        expired: own.attempt.finalAt !== null && own.attempt.finalAt >= closesAt,
        placing: placings?.get(key(hole)) ?? null,
      };
      const field = medianScore(counts.get(key(hole)) ?? []);
      return { hole, level, perfect, field, entry: entry ?? null };
    };
    return ok({
      day,
      number,
      today,
      nextRoundInMs: msBetween(now, startOf(addDays(today, 1))),
      closesInMs: now < closesAt ? msBetween(now, closesAt) : null,
      holes: holes.map(holeView),
      players,
      placing: placings?.get(key()) ?? null,
      streak,
      lateHoles: lateHolesIn(entries, now),
    });
  }

  typical(): Promise<TypicalView> {
    return readTypical(this.env.db, dayOf(this.env.clock.now()));
  }

  /** The player's one attempt at a hole. Only today's can be begun; any can be resumed. */
  async start(
    playerId: string,
    input: HoleInput,
  ): Promise<Result<AttemptView, HoleError | 'day-closed' | 'no-player'>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const found = await this.#hole(input, now);
    if (!found.ok) return found;
    const { round, hole } = found.value;
    const key = { playerId, day: round.day, hole: hole.number };
    // A page calls this again on every connect, and that needs no lock.
    const begun = await findEntryAttempt(db, key);
    if (begun) return ok(attemptView(begun, now));
    if (round.day !== dayOf(now)) return refuse('day-closed');
    return transaction(db, async (tx) => {
      if (!(await lockPlayers(tx, [playerId]))) return refuse('no-player');
      const attempt =
        (await findEntryAttempt(tx, key)) ?? (await enter(tx, playerId, round, hole, now));
      return ok(attemptView(attempt, now));
    });
  }

  /** A hole's whole deal, for unranked play. It opens when the hole's replays do. */
  async practice(
    playerId: string | null,
    input: HoleInput,
  ): Promise<Result<PracticeView, HoleError | 'hole-closed'>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const found = await this.#hole(input, now);
    if (!found.ok) return found;
    const { round, hole } = found.value;
    const contest = { id: hole.id, opensAt: round.closesAt };
    if (!(await isContestOpen(db, contest, { playerId, now }))) return refuse('hole-closed');
    return ok({ rules: hole.deal.rules, board: hole.deal.board });
  }

  async calendar(
    playerId: string | null,
    text?: string,
  ): Promise<Result<CalendarView, 'unknown-day'>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const day = checkDay(text === undefined ? undefined : `${text}-01`, now);
    if (!day.ok) return day;
    const month = day.value.slice(0, 'YYYY-MM'.length);
    await this.rounds.runDue(now);
    const played = (playerId ? await sumRounds(db, playerId) : [])
      .filter((round) => round.day.startsWith(month))
      .map((round) => ({ day: round.day, holes: round.holes, total: round.score }));
    return ok({ month, first: await this.rounds.firstDay(now), today: dayOf(now), played });
  }

  async lockForResult(tx: Db, { playerId }: StoredAttempt): Promise<void> {
    await lockPlayers(tx, [playerId]);
  }

  recordResult(tx: Db, { id }: StoredAttempt): Promise<void> {
    return postResult(tx, id);
  }

  async #hole(
    input: HoleInput,
    now: Date,
  ): Promise<Result<{ round: Round; hole: Hole }, HoleError>> {
    if (!isHole(input.hole)) return refuse('unknown-hole');
    const round = await this.rounds.get(input.day, now);
    if (!round.ok) return round;
    const hole = round.value.holes[input.hole - 1];
    return hole ? ok({ round: round.value, hole }) : refuse('unknown-hole');
  }
}

/** Begins a player's one attempt at a hole. */
async function enter(
  tx: Db,
  playerId: string,
  { day, closesAt }: Round,
  hole: Hole,
  now: Date,
): Promise<StoredAttempt> {
  const id = randomUUID();
  const { deal, perfect } = hole;
  const times = { startedAt: now, closesAt, opensAt: closesAt };
  const terms = {
    contest: 'hole',
    contestId: hole.id,
    undo: true,
    dealId: deal.id,
    goal: perfect,
    ...times,
  } as const;
  await beginAttempts(tx, terms, [{ id, playerId }]);
  await insertEntry(tx, { playerId, day, hole: hole.number, attemptId: id, perfect });
  return unplayedAttempt({ id, playerId, ...terms }, deal);
}
