import { type Level, ok, refuse, type Result, type Rules } from '@under-par/engine';
import {
  CONTEST_RULES,
  type BrowseInput,
  type ContestKind,
  REPLAY_LIMITS,
  type ReplayPage,
  type ReplayRow,
  type ReplaySummary,
  type ReplayView,
  type SelfView,
  type StoryView,
  type TimedLog,
} from '@under-par/protocol';

import { LogCache, openReplays, type Viewer } from '../attempts';
import type { Environment } from '../environment';
import { listBest, listRecent, listRivals } from './list-store';
import { findRacers, findReplay, type StoredReplay } from './store';

type Opened<Value> = Promise<Result<Value, 'unknown-replay' | 'replay-closed'>>;
type Caller = Pick<SelfView, 'id' | 'moderator'> | null;

export class Replays {
  readonly #logs = new LogCache<TimedLog>();

  constructor(private readonly env: Environment) {}

  async get(id: string, caller: Caller): Opened<ReplayView> {
    const found = await this.#open(id, caller);
    return found.ok ? ok(await this.#withLog(found.value)) : found;
  }

  async summary(id: string, caller: Caller): Opened<ReplaySummary> {
    const found = await this.#open(id, caller);
    return found.ok ? ok(summaryOf(found.value)) : found;
  }

  /** Other lines on the same deal, to compare one with. */
  async rivals(id: string, caller: Caller): Opened<ReplayRow[]> {
    const found = await this.#open(id, caller);
    if (!found.ok) return found;
    const viewer = this.#viewer(caller);
    const rivals = await listRivals(this.env.db, found.value, viewer, REPLAY_LIMITS.rowsInPage);
    return ok(rivals.map(rowOf));
  }

  async browse({ order, page, ...filter }: BrowseInput, caller: Caller): Promise<ReplayPage> {
    const { rowsInPage, pages } = REPLAY_LIMITS;
    const window = { skip: (page - 1) * rowsInPage, take: rowsInPage + 1 };
    const list = order === 'best' ? listBest : listRecent;
    const rows = await list(this.env.db, filter, this.#viewer(caller), window);
    return {
      rows: rows.slice(0, rowsInPage).map(rowOf),
      more: rows.length > rowsInPage && page < pages,
    };
  }

  async story(raceId: string, caller: Caller): Opened<StoryView> {
    const seats = await findRacers(this.env.db, raceId);
    const shown = seats.filter(({ hidden }) => !hidden);
    if (shown.length === 0) return refuse('unknown-replay');
    const racers = [];
    for (const { id, place } of shown) {
      const replay = await this.get(id, caller);
      if (!replay.ok) return replay;
      racers.push({ ...replay.value, place });
    }
    const withdrawn = seats
      .filter(({ hidden }) => hidden)
      .map(({ playerId, player, place }) => ({ playerId, name: player.name, place }));
    return ok({ racers, withdrawn });
  }

  async #open(id: string, caller: Caller): Opened<StoredReplay> {
    const { db } = this.env;
    // Ask first and read second: once a replay is open, its attempt no longer changes.
    const viewer = { ...this.#viewer(caller), seesHidden: caller?.moderator };
    const open = await openReplays(db, [id], viewer);
    const found = await findReplay(db, id);
    if (found && open.has(id)) return ok(found);
    return refuse(found?.hidden === false ? 'replay-closed' : 'unknown-replay');
  }

  async #withLog(replay: StoredReplay): Promise<ReplayView> {
    return viewOf(replay, await this.#logs.read(this.env.db, replay.id, (log) => log));
  }

  #viewer(caller: Caller): Viewer {
    return { playerId: caller?.id ?? null, now: this.env.clock.now() };
  }
}

function rowOf(replay: StoredReplay): ReplayRow {
  const contest = replay.contest as ContestKind;
  return {
    id: replay.id,
    contest,
    contestId: CONTEST_RULES[contest].idIsSecret ? '' : replay.contestId,
    playerId: replay.playerId,
    name: replay.player.name,
    bot: replay.player.bot,
    rules: replay.deal.rules as Rules,
    level: replay.deal.level as Level | null,
    number: replay.deal.number === null ? null : Number(replay.deal.number),
    perfect: replay.deal.perfect,
    score: replay.bestScore,
    timeMs: replay.bestMs,
    endedAt: endOf(replay).toISOString(),
  };
}

function summaryOf(replay: StoredReplay): ReplaySummary {
  return { ...rowOf(replay), board: replay.deal.board, line: replay.bestLine };
}

function viewOf(replay: StoredReplay, log: TimedLog): ReplayView {
  const lastedMs = Math.max(
    endOf(replay).getTime() - replay.startedAt.getTime(),
    ...log.times.slice(-1),
  );
  return { ...summaryOf(replay), ...log, helpedAt: replay.helpedAt, lastedMs };
}

function endOf({ finalAt, closesAt }: StoredReplay): Date {
  return finalAt ?? closesAt;
}
