// What several pages do alike.
import type { ActAnswer, AttemptView, EventRefusal } from '@under-par/protocol';

import type { Browser } from './browser';
import type { LightSocket } from './socket';
import { Strategy } from './strategy';

/** Makes a guest, or checks that the browser still has its player. */
export async function enter({ api, version }: Browser, isNew: boolean): Promise<string> {
  const entered = isNew || !version.confirmsPlayer ? await api.player.enter.mutate({}) : null;
  const player = version.confirmsPlayer ? await api.player.me.query() : entered;
  if (!player) throw new Error('The browser has no player');
  return player.id;
}

/** Plays one line to its end. Each action is timed from when it was due. */
export async function play(
  browser: Browser,
  socket: LightSocket,
  from: AttemptView,
  pauseMs: () => number,
): Promise<AttemptView> {
  const strategy = new Strategy(from, 'longest');
  let attempt = from;
  while (!attempt.final && !strategy.isOver) {
    const dueAt = performance.now() + pauseMs();
    await browser.sleep(dueAt - performance.now());
    const action = strategy.choose();
    const input = { attemptId: attempt.id, seq: attempt.seq, actions: action };
    const act = () => socket.request<ActAnswer>('attempt:act', input);
    const answer = await browser.time('action', 'attempt:act', act, dueAt);
    // The race has ended meanwhile.
    if (answer?.attempt?.final) return answer.attempt;
    attempt = accepted(answer).attempt;
    strategy.took(action, attempt.seen);
  }
  return attempt;
}

export function accepted<Answer extends { ok: true } | EventRefusal>(answer: Answer | undefined) {
  if (!answer?.ok) throw new Error(`An event was refused: ${answer?.code ?? 'no answer'}`);
  return answer as Extract<Answer, { ok: true }>;
}
