import { useEffect, useEffectEvent, useState } from 'react';

import type { Subject } from '../subject';
import { type Bookmark, replayLink } from './link';
import { useRivals } from './rivals';
import type { ReviewSession } from './session';

/** Browsers limit how often the address may change, so wait until scrubbing stops. */
const DEBOUNCE_MS = 300;

export function bookmarkOf({ playback, rival }: ReviewSession): Bookmark & { step: number } {
  const { view, step } = playback.store.get();
  return { view, step, vs: rival.get()?.vs };
}

/**
 * Starts the comparison that the link asks for, and then keeps the address in step with the table.
 * Returns the message for a comparison that failed, and a function that dismisses it.
 */
export function useAddress(
  session: ReviewSession,
  subject: Subject,
  from: Bookmark,
): { problem: string | undefined; forget: () => void } {
  const id = subject.from === 'server' ? subject.view.id : undefined;
  const rivals = useRivals(session);
  const [problem, setProblem] = useState<string>();

  const compare = useEffectEvent((vs: string) =>
    rivals.byId(vs, from.step === undefined).then(setProblem),
  );
  useEffect(() => void (from.vs && compare(from.vs)), [from]);

  useEffect(() => {
    if (id === undefined) return undefined;
    const path = location.pathname;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const write = (): void => {
      if (session.playback.store.get().playing || location.pathname !== path) return;
      // Keep the router's state, or it would cancel a navigation that is in progress.
      history.replaceState(history.state, '', replayLink(id, bookmarkOf(session)));
    };
    const stops = [session.playback.store, session.rival].map((store) =>
      store.subscribe(() => {
        clearTimeout(timer);
        timer = setTimeout(write, DEBOUNCE_MS);
      }),
    );
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [session, id]);

  return { problem, forget: () => setProblem(undefined) };
}
