import { cardsLeft, ok, refuse, type Result } from '@under-par/engine';
import {
  type ActAnswer,
  type ActInput,
  type AttemptView,
  CONTEST_RULES,
  type ContestKind,
} from '@under-par/protocol';
import { LRUCache } from 'lru-cache';

import type { Db } from '../../platform/db/database';
import { Grouper } from '../../platform/db/grouper';
import { transaction } from '../../platform/db/transaction';
import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import { type Append, type Appended, appendBatch, appendGroup } from './append-store';
import { attemptView, isFinal, type Step, type StoredAttempt, takeBatch } from './attempt';
import { closeAttempt, findGroup, readLog } from './store';

type AccessError = 'unknown-attempt' | 'not-your-attempt' | 'too-early';

/** A commit costs as much as a dozen rows, so under load it pays to wait for more actions. */
const GATHER_MS = 30;

/** What a contest's feature does about its attempts. The first two run in one transaction. */
export interface ContestHooks {
  /** Before a result is saved, locks what `recordResult` will change. */
  lockForResult(tx: Db, attempt: StoredAttempt): Promise<void>;
  /** Does what follows from a result, such as giving it a place. */
  recordResult(tx: Db, attempt: StoredAttempt): Promise<void>;
  /** Announces a saved change in the cards left or the best score. */
  announceProgress?(attempt: StoredAttempt): void;
}

/** The one pipeline for actions: check, save, then tell. */
export class Attempts implements DueWork {
  /**
   * The attempts that this node saved last. Another node may have changed any of them since, so
   * they only serve to build a write that the database then checks.
   */
  readonly #cache = new LRUCache<string, StoredAttempt>({ max: 20_000, ttl: 60_000 });
  readonly #reads = new Grouper((ids: string[]) => findGroup(this.env.db, ids));
  readonly #writes = new Grouper(
    (appends: Append[]) => appendGroup(this.env.db, appends),
    GATHER_MS,
  );

  /** A contest has null for hooks if nothing follows from its results. */
  constructor(
    private readonly env: Pick<Environment, 'db' | 'clock'>,
    private readonly hooks: Readonly<Record<ContestKind, ContestHooks | null>>,
  ) {}

  async act(playerId: string, input: ActInput): Promise<ActAnswer> {
    const now = this.env.clock.now();
    const answer =
      (await this.#actOnCached(playerId, input, now)) ??
      (await this.#actOnStored(playerId, input, now)) ??
      // Another write came first. It may have been a resend of this very batch, so judge again.
      (await this.#actOnStored(playerId, input, now));
    if (!answer) throw new Error('An attempt refused a write twice without having changed');
    return answer;
  }

  /** Makes the attempt final with the result that it has. Resigning again changes nothing. */
  async resign(playerId: string, attemptId: string): Promise<Result<AttemptView, AccessError>> {
    const now = this.env.clock.now();
    const before = await this.#findOwn(playerId, attemptId, now);
    if (!before.ok) return before;
    if (isFinal(before.value, now)) return ok(attemptView(before.value, now));
    await this.#saveResult(before.value, (tx) => closeAttempt(tx, attemptId, now));
    const resigned = await this.#findOwn(playerId, attemptId, now);
    return resigned.ok ? ok(attemptView(resigned.value, now)) : resigned;
  }

  /** An attempt as this node last saved it, if that was at this number, or else as it is stored. */
  async recent(id: string, seq: number): Promise<StoredAttempt | undefined> {
    const cached = this.#cache.get(id);
    return cached?.state.seq === seq ? cached : this.#reads.add(id);
  }

  /** Spares the first action at an attempt a read, for contests at which a crowd begins together. */
  expect(attempt: StoredAttempt): void {
    this.#cache.set(attempt.id, attempt);
  }

  /** Frees the memory of attempts that nobody is playing any more. */
  runDue(): Promise<null> {
    this.#cache.purgeStale();
    return Promise.resolve(null);
  }

  /** Nearly every action goes this way. It never refuses, because the cache may be out of date. */
  async #actOnCached(playerId: string, input: ActInput, now: Date): Promise<ActAnswer | undefined> {
    const { attemptId, seq, actions } = input;
    const attempt = await this.recent(attemptId, seq);
    if (attempt?.playerId !== playerId || now < attempt.startedAt) return undefined;
    const step = takeBatch(attempt, input, now);
    if (!step.ok) return undefined;
    const { next } = step.value;
    const append = { attempt: next, actions, at: now };
    const saved = await (isResult(step.value) && this.hooks[next.contest]
      ? this.#saveResult(next, (tx) => appendBatch(tx, append))
      : this.#writes.add(append, attemptId));
    return saved && this.#afterSave(attempt, { ...next, channel: saved.channel }, now);
  }

  /** Judges the attempt as it is stored. Gives nothing if another write then came first. */
  async #actOnStored(playerId: string, input: ActInput, now: Date): Promise<ActAnswer | undefined> {
    const { db } = this.env;
    const { attemptId, seq, actions } = input;
    const found = await this.#findOwn(playerId, attemptId, now);
    if (!found.ok) return found;
    const attempt = found.value;
    const step = takeBatch(attempt, input, now);
    if (!step.ok) {
      const view = attemptView(attempt, now);
      const resent =
        seq < attempt.state.seq && (await readLog(db, attemptId, seq, actions.length)) === actions;
      return resent ? { ok: true, attempt: view } : { ...step, attempt: view };
    }
    const { next } = step.value;
    const write = (tx: Db): Promise<Appended | undefined> =>
      appendBatch(tx, { attempt: next, actions, at: now });
    const saved = await (isResult(step.value) ? this.#saveResult(next, write) : write(db));
    return saved && this.#afterSave(attempt, next, now);
  }

  /** Runs a write together with all that follows from it. A falsy outcome means that another came first. */
  #saveResult<Saved>(attempt: StoredAttempt, write: (tx: Db) => Promise<Saved>): Promise<Saved> {
    const hooks = this.hooks[attempt.contest];
    if (!hooks) return write(this.env.db);
    return transaction(this.env.db, async (tx) => {
      await hooks.lockForResult(tx, attempt);
      const saved = await write(tx);
      if (saved) await hooks.recordResult(tx, attempt);
      return saved;
    });
  }

  #afterSave({ state: before }: StoredAttempt, next: StoredAttempt, now: Date): ActAnswer {
    this.#cache.set(next.id, next);
    const moved = cardsLeft(next.state.position) !== cardsLeft(before.position);
    if (moved || next.state.best !== before.best) {
      this.hooks[next.contest]?.announceProgress?.(next);
    }
    return { ok: true, attempt: attemptView(next, now) };
  }

  async #findOwn(
    playerId: string,
    id: string,
    now: Date,
  ): Promise<Result<StoredAttempt, AccessError>> {
    const attempt = await this.#reads.add(id);
    if (!attempt) return refuse('unknown-attempt');
    if (attempt.playerId !== playerId) return refuse('not-your-attempt');
    return now < attempt.startedAt ? refuse('too-early') : ok(attempt);
  }
}

function isResult({ next, lineEnded }: Step): boolean {
  return next.finalAt !== null || (lineEnded && CONTEST_RULES[next.contest].countsEachLine);
}
