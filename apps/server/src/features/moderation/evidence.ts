import type { FlagReason } from '@under-par/protocol';

import { after } from '../../platform/clock';
import { StatusLog } from '../../platform/log';
import type { DueWork } from '../../platform/sweeper';
import { WorkerQueue } from '../../platform/workers';
import { readTimedLogs } from '../attempts';
import type { Environment } from '../environment';
import { findJudged } from '../medal';
import {
  claimUntil,
  findCleanLine,
  findFinished,
  findRatedResults,
  type Finished,
  releaseSince,
} from './evidence-store';
import type { Job } from './measuring';
import type { Reports, Worst } from './reports';
import { handedOver, neededForesight, SIGNS, tooFewLost, tooQuick } from './signs';

const WORKER = new URL('./measuring-worker', import.meta.url);

const MINUTE_MS = 60_000;
const TIMES = {
  everyMs: 5 * MINUTE_MS,
  /** By then a Medal has its verdict, and a race its ratings. */
  settledMs: 4 * MINUTE_MS,
  /** How far back a site's very first search looks. */
  firstMs: 7 * 24 * 60 * MINUTE_MS,
};

interface Flag {
  readonly reason: FlagReason;
  readonly figure: number | undefined;
  readonly attempts: string[];
  readonly worst?: Worst;
}

/** Searches finished play for the signs of cheating, one player at a time, and flags what it finds. */
export class Evidence implements DueWork {
  readonly #solver = new WorkerQueue<Job, number>(WORKER);
  readonly #status: StatusLog;
  #searching: Promise<void> | undefined;
  #dueAt = new Date(0);
  #stopped = false;

  constructor(
    private readonly env: Environment,
    private readonly reports: Reports,
  ) {
    this.#status = new StatusLog(env.log, {
      failed: 'could not search for evidence',
      recovered: 'searching for evidence again',
    });
  }

  /** It does not wait for the search, since a long sweep would mark the node as stuck. */
  runDue(now: Date): Promise<null> {
    if (now >= this.#dueAt && !this.#searching) {
      this.#dueAt = after(now, TIMES.everyMs);
      this.#searching = this.search(after(now, -TIMES.settledMs))
        .then(() => this.#status.succeeded())
        .catch((error: unknown) => {
          if (!this.#stopped) this.#status.failed(error);
        })
        .finally(() => (this.#searching = undefined));
    }
    return Promise.resolve(null);
  }

  /** Searches what has become final since the last search on any node, and up to a time. */
  async search(until: Date): Promise<void> {
    const { db, log } = this.env;
    const since = await claimUntil(db, until, after(until, -TIMES.firstMs));
    if (!since) return;
    let isDone = false;
    try {
      const byPlayer = new Map<string, Finished[]>();
      for (const attempt of await findFinished(db, since, until)) {
        byPlayer.set(attempt.playerId, [...(byPlayer.get(attempt.playerId) ?? []), attempt]);
      }
      for (const [playerId, attempts] of byPlayer) {
        // One player's play that cannot be measured must not shelter everyone after them.
        await this.#searchPlayer(playerId, attempts).catch((error: unknown) => {
          if (!this.#stopped) log.error({ err: error, playerId }, 'could not measure a player');
        });
        if (this.#stopped) return;
      }
      isDone = true;
    } finally {
      if (!isDone) await releaseSince(db, since);
    }
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#solver.stop();
    await this.#searching;
  }

  async #searchPlayer(playerId: string, attempts: readonly Finished[]): Promise<void> {
    await this.reports.screen(attempts[0]?.name ?? null, { playerId });
    const flags = [
      await this.#pace(attempts),
      await this.#foresight(attempts.filter(({ isCleanPerfect }) => isCleanPerfect)),
      attempts.some(({ contest }) => contest === 'medal') ? await this.#medals(playerId) : [],
      attempts.some(({ isRated }) => isRated) ? await this.#ratedRaces(playerId) : [],
    ].flat();
    for (const { worst, ...flag } of flags) {
      if (flag.figure !== undefined) await this.reports.flag({ playerId, ...flag }, { worst });
    }
  }

  async #pace(attempts: readonly Finished[]): Promise<Flag[]> {
    const logs = await readTimedLogs(
      this.env.db,
      attempts.map(({ id }) => id),
    );
    return worstOf(
      'pace',
      [...logs].map(([id, log]) => [id, tooQuick(log)]),
      Math.min,
    );
  }

  async #foresight(attempts: readonly Finished[]): Promise<Flag[]> {
    const figures: Measured[] = [];
    for (const { id } of attempts)
      figures.push([id, neededForesight((await this.#lost('unnatural', id)) ?? 0)]);
    return worstOf('foresight', figures, Math.max);
  }

  async #medals(playerId: string): Promise<Flag> {
    const medals = await findJudged(this.env.db, { playerIds: [playerId] }, SIGNS.medals.last);
    const figure = tooFewLost(
      'medals',
      medals.map(({ lost }) => lost / 100),
    );
    return { reason: 'medals', figure, attempts: medals.map(({ attemptId }) => attemptId) };
  }

  async #ratedRaces(playerId: string): Promise<Flag[]> {
    const races = await findRatedResults(this.env.db, playerId, SIGNS.fed.last);
    const given = handedOver(races.flatMap(({ wins }) => wins));
    const { last, meanLost } = SIGNS.races;
    const attempts = races.slice(0, last).map(({ attemptId }) => attemptId);
    // An honest player is past the limit within a race or two, and the rest need no solving.
    const lost: number[] = [];
    let spare = attempts.length === last ? last * meanLost : -1;
    for (const id of attempts) {
      if (spare < 0) break;
      lost.push((await this.#lost('endgame', id)) ?? Infinity);
      spare -= lost.at(-1) ?? 0;
    }
    return [
      { reason: 'races', figure: tooFewLost('races', lost), attempts },
      {
        reason: 'fed',
        figure: given?.length,
        attempts: given?.map(({ attemptId }) => attemptId) ?? [],
      },
    ];
  }

  /** Nothing, if the attempt has been deleted meanwhile. */
  async #lost(part: Job[0], attemptId: string): Promise<number | undefined> {
    const line = await findCleanLine(this.env.db, attemptId);
    return line && this.#solver.run([part, line]);
  }
}

/** An attempt's id, and its figure if it shows a sign. */
type Measured = readonly [string, number | undefined];

function worstOf(reason: FlagReason, all: readonly Measured[], worst: Worst): Flag[] {
  const figures = all.flatMap(([, figure]) => figure ?? []);
  const attempts = all.flatMap(([id, figure]) => (figure === undefined ? [] : id));
  return attempts.length > 0 ? [{ reason, figure: worst(...figures), attempts, worst }] : [];
}
