import { ok, refuse, type Result } from '@under-par/engine';
import {
  type BrowseInput,
  REPLAY_LIMITS,
  type ReplayPage,
  type ReplayRow,
  type ReplaySummary,
  type ReplayView,
  type StoryView,
} from '@under-par/protocol';

import { openReplays, type Viewer } from '../attempts/access-store';
import type { Environment } from '../environment';
import { listBest, listRecent, listRivals } from './browse-store';
import { Forks } from './forks';
import { readTimedLog } from './log-store';
import { Shares } from './shares';
import { findRacers, findReplay, type StoredReplay } from './store';
import { rowOf, summaryOf, viewOf } from './view';

type Opened<Value> = Promise<Result<Value, 'unknown-replay' | 'replay-closed'>>;
type Caller = string | null;

export class Replays {
  readonly forks: Forks;
  readonly shares: Shares;

  constructor(private readonly env: Environment) {
    this.forks = new Forks(env);
    this.shares = new Shares(env);
  }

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
      .map(({ playerId, name, place }) => ({ playerId, name, place }));
    return ok({ racers, withdrawn });
  }

  async #open(id: string, caller: Caller): Opened<StoredReplay> {
    const { db } = this.env;
    // In this order, because an attempt that is open changes no more.
    const open = await openReplays(db, [id], this.#viewer(caller));
    const found = await findReplay(db, id);
    if (!found) return refuse('unknown-replay');
    return open.has(id) ? ok(found) : refuse('replay-closed');
  }

  async #withLog(replay: StoredReplay): Promise<ReplayView> {
    const log = await readTimedLog(this.env.db, replay.id, replay.startedAt);
    return viewOf(replay, log);
  }

  #viewer(playerId: Caller): Viewer {
    return { playerId, now: this.env.clock.now() };
  }
}
