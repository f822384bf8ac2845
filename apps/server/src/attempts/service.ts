import { cardsLeft, ok, refuse, type Result } from '@under-par/engine';
import {
  type ActAnswer,
  type ActInput,
  type AttemptView,
  type ContestKind,
  LIMITS,
  type RefusalCode,
} from '@under-par/protocol';

import { msBetween } from '../clock';
import type { Environment } from '../environment';
import { attemptView, isFinal, type StoredAttempt } from './attempt';
import { applyBatch } from './batch';
import type { Contest, Write } from './contest';
import { appendBatch, closeAttempt, findAttempt, readLog } from './store';

type AccessError = 'unknown-attempt' | 'not-your-attempt' | 'too-early';

/** The one pipeline for actions: check, save, then tell. */
export class Attempts {
  constructor(
    private readonly env: Environment,
    private readonly contests: Partial<Record<ContestKind, Contest>>,
  ) {}

  async act(playerId: string, input: ActInput): Promise<ActAnswer> {
    const now = this.env.clock.now();
    // A write that lost its compare-and-set is judged again: the winner may be this very batch.
    const answer =
      (await this.#tryAct(playerId, input, now)) ?? (await this.#tryAct(playerId, input, now));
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

  async #tryAct(playerId: string, input: ActInput, now: Date): Promise<ActAnswer | undefined> {
    const { seq, actions } = input;
    const found = await this.#own(playerId, input.attemptId, now);
    if (!found.ok) return found;
    const attempt = found.value;
    const view = attemptView(attempt, now);
    const refused = (code: RefusalCode): ActAnswer => refuse(code, { attempt: view });

    if (seq !== attempt.state.seq) {
      const resent =
        seq < attempt.state.seq &&
        (await readLog(this.env.db, attempt.id, seq, actions.length)) === actions;
      return resent ? { ok: true, attempt: view } : refused('stale');
    }
    if (isFinal(attempt, now)) return refused('attempt-final');
    if (seq + actions.length > LIMITS.actionsInAttempt) return refused('attempt-full');
    const applied = applyBatch(attempt, actions, msBetween(attempt.startedAt, now));
    if (!applied.ok) return { ...applied, attempt: view };

    const { state, lineEnded } = applied.value;
    const ends = state.best.score <= attempt.goal || state.seq === LIMITS.actionsInAttempt;
    const next = { ...attempt, state, finalAt: ends ? now : null };
    const contest = this.#contestOf(attempt);
    const write: Write = (db) => appendBatch(db, next, actions, now);
    const saving = ends
      ? contest.finish(next, write)
      : lineEnded
        ? contest.endLine?.(next, write)
        : undefined;
    if (!(await (saving ?? write(this.env.db)))) return undefined;

    const moved = cardsLeft(state.position) !== cardsLeft(attempt.state.position);
    if (moved || state.best !== attempt.state.best) contest.progressed?.(next);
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
