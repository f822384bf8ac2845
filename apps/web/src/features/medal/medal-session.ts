import { ok, refuse, type Result } from '@under-par/engine';
import { addDays, type AttemptView, type Day, type MedalView } from '@under-par/protocol';

import { outcome } from '@/api/client';
import type { Problem } from '@/api/problem';
import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import { LiveSession } from '@/features/live/live-session';
import type { Transport } from '@/features/live/transport';

import { hasTable, VERDICT_POLL_MS } from './medal';

interface MedalGame {
  readonly medal: MedalView;
  readonly attempt: AttemptView | null;
}

/** How often the minutes that are left are brought up to date, after midnight. */
const CLOSING_POLL_MS = 60_000;

/** A Medal that is open in this tab. Opening it begins or resumes the player's attempt. */
export class MedalSession extends LiveSession<MedalGame> {
  /** With no day it is today's, or yesterday's if that is unfinished. It then stays with that day. */
  constructor(
    transport: Transport,
    private day: Day | undefined,
  ) {
    super(transport);
  }

  protected read(signal: AbortSignal): Promise<Result<MedalGame, Problem>> {
    return this.retry(() => this.#readOnce(signal), signal);
  }

  protected receive(game: MedalGame): void {
    const { entry, day, today, nextInMs, closesInMs } = game.medal;
    const before = this.store.get().attempt;
    const attempt = this.show(game, game.attempt);
    if (attempt && attempt !== before) this.#awaitVerdictAfter(attempt);
    const closing = closesInMs === null ? null : Math.min(closesInMs, CLOSING_POLL_MS);
    if (game.attempt?.final && !entry?.result) this.refreshIn(VERDICT_POLL_MS);
    else this.refreshIn(day === today ? nextInMs : closing);
  }

  async #readOnce(signal: AbortSignal): Promise<Result<MedalGame, Problem>> {
    const { api, enter } = this.transport;
    // The day is looked up first, so that a wrong link makes no guest.
    const found = await outcome(api.medal.get.query({ day: this.day }));
    if (!found.ok) return found;
    const medal = found.value;
    const day = (this.day ??= medal.late ? addDays(medal.today, -1) : medal.day);
    if (day !== medal.day) return this.#readOnce(signal);
    if (!hasTable(medal)) return ok({ medal, attempt: null });
    const saved = this.store.get().attempt?.store.get().saved;
    if (saved?.final && saved.id === medal.entry?.attemptId) return ok({ medal, attempt: saved });

    // Nor must a session that has closed meanwhile, as it does when the player is signed out.
    if (signal.aborted) return refuse('unreachable');
    const entered = this.socket ? found : await enter();
    const started = entered.ok ? await outcome(api.medal.start.mutate({ day })) : entered;
    return started.ok ? ok({ medal, attempt: started.value }) : started;
  }

  #awaitVerdictAfter({ store }: RemoteAttempt): void {
    const unsubscribe = store.subscribe(() => {
      const { saved } = store.get();
      const game = this.store.get().view;
      if (!saved.final || !game) return;
      unsubscribe();
      this.push({ ...game, attempt: saved });
    });
  }
}
