import { cardsLeft, ok, refuse, type Result } from '@under-par/engine';
import type { ActAnswer, ActInput, AttemptView, ContestKind } from '@under-par/protocol';

import { Grouper } from '../../platform/db/grouper';
import type { Environment } from '../environment';
import { type Append, appendBatch, appendGroup } from './append-store';
import { attemptView, isFinal, type StoredAttempt } from './attempt';
import { type Step, takeBatch } from './batch';
import type { Contest, Write } from './contest';
import { Copies } from './copies';
import { closeAttempt, findAttempt, findGroup, readLog } from './store';

type AccessError = 'unknown-attempt' | 'not-your-attempt' | 'too-early';

/** The one pipeline for actions: check, save, then tell. */
export class Attempts {
  readonly #copies = new Copies();
  readonly #reads = new Grouper((ids: string[]) => findGroup(this.env.db, ids));
  readonly #writes = new Grouper((appends: Append[]) => appendGroup(this.env.db, appends));

  constructor(
    private readonly env: Pick<Environment, 'db' | 'clock'>,
    private readonly contests: Partial<Record<ContestKind, Contest>>,
  ) {}

  async act(playerId: string, input: ActInput): Promise<ActAnswer> {
    const now = this.env.clock.now();
    const answer =
      (await this.#actInGroup(playerId, input, now)) ??
      (await this.#actAlone(playerId, input, now)) ??
      // A write that lost its compare-and-set is judged again: the winner may be this very batch.
      (await this.#actAlone(playerId, input, now));
    if (!answer) throw new Error('An attempt refused a write twice without having changed');
    return answer;
  }

  /** Makes the attempt final with the result that it has. Resigning again changes nothing. */
  async resign(playerId: string, attemptId: string): Promise<Result<AttemptView, AccessError>> {
    const now = this.env.clock.now();
    const before = await this.#own(playerId, attemptId, now);
    if (!before.ok) return before;
    if (isFinal(before.value, now)) return ok(attemptView(before.value, now));
    await this.#contestOf(before.value).finish(before.value, (tx) =>
      closeAttempt(tx, attemptId, now),
    );
    const resigned = await this.#own(playerId, attemptId, now);
    return resigned.ok ? ok(attemptView(resigned.value, now)) : resigned;
  }

  /**
   * The way of nearly every action: judged on a copy, and saved with others. The copy may be out of
   * date, so this gives no verdict but the one that the database has confirmed.
   */
  async #actInGroup(playerId: string, input: ActInput, now: Date): Promise<ActAnswer | undefined> {
    const { attemptId, actions } = input;
    const copy = this.#copies.get(attemptId) ?? (await this.#reads.add(attemptId));
    if (copy?.playerId !== playerId || now < copy.startedAt) return undefined;
    const step = takeBatch(copy, input, now);
    if (!step.ok || this.#transactionFor(step.value)) return undefined;
    const { next } = step.value;
    const appended = await this.#writes.add({ attempt: next, actions, at: now });
    return appended && this.#saved(copy, { ...next, roomCode: appended.roomCode }, now);
  }

  /** Judges the attempt as it is stored. Gives nothing if another write then came first. */
  async #actAlone(playerId: string, input: ActInput, now: Date): Promise<ActAnswer | undefined> {
    const { db } = this.env;
    const { attemptId, seq, actions } = input;
    const found = await this.#own(playerId, attemptId, now);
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
    const write: Write = (tx) => appendBatch(tx, { attempt: next, actions, at: now });
    const saved = await (this.#transactionFor(step.value)?.(next, write) ?? write(db));
    return saved ? this.#saved(attempt, next, now) : undefined;
  }

  /** What the write must run in, if more follows from it. */
  #transactionFor({ next, lineEnded }: Step): Contest['finish'] | undefined {
    const contest = this.#contestOf(next);
    if (next.finalAt) return contest.finish.bind(contest);
    return lineEnded ? contest.endLine?.bind(contest) : undefined;
  }

  #saved({ state: before }: StoredAttempt, next: StoredAttempt, now: Date): ActAnswer {
    this.#copies.keep(next, now);
    const moved = cardsLeft(next.state.position) !== cardsLeft(before.position);
    if (moved || next.state.best !== before.best) this.#contestOf(next).progressed?.(next);
    return { ok: true, attempt: attemptView(next, now) };
  }

  #contestOf({ contest }: StoredAttempt): Contest {
    const found = this.contests[contest];
    if (!found) throw new Error(`No attempt of the kind ${contest} can be open`);
    return found;
  }

  async #own(playerId: string, id: string, now: Date): Promise<Result<StoredAttempt, AccessError>> {
    const attempt = await findAttempt(this.env.db, id);
    if (!attempt) return refuse('unknown-attempt');
    if (attempt.playerId !== playerId) return refuse('not-your-attempt');
    return now < attempt.startedAt ? refuse('too-early') : ok(attempt);
  }
}
