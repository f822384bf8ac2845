import { useEffect, useEffectEvent, useState } from 'react';

import type { Subject } from '../subject';
import { type Place, replayLink } from './link';
import { useRivals } from './rivals';
import type { ReviewSession } from './session';

/** Browsers ration changes of address, and nobody copies one in mid-scrub. */
const SETTLE_MS = 300;

/** Where in the replay the session is, as a link would say it. */
export function placeOf({ playback, rival }: ReviewSession): Place & { step: number } {
  const { view, step } = playback.store.get();
  return { view, step, vs: rival.get()?.vs };
}

/**
 * Makes the comparison that the link asks for, and then keeps the address pointing at what is on
 * the table. Gives the words for a comparison that could not be made, and a way to forget them.
 */
export function useAddress(
  session: ReviewSession,
  subject: Subject,
  from: Place,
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
      // With its own state kept, the router does not drop a link that it is busy following.
      history.replaceState(history.state, '', replayLink(id, placeOf(session)));
    };
    const stops = [session.playback.store, session.rival].map((store) =>
      store.subscribe(() => {
        clearTimeout(timer);
        timer = setTimeout(write, SETTLE_MS);
      }),
    );
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [session, id]);

  return { problem, forget: () => setProblem(undefined) };
}
