import { makeBoard } from '@under-par/engine';
import type { Replay } from '@under-par/engine/replay';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';

import { api, outcome } from '@/api/client';
import { useProblemWords } from '@/api/problem';
import { useShownName } from '@/features/players/player-name';

import { replayOfView, type Subject } from '../subject';
import { type Bookmark, PERFECT, replayLink } from './link';
import type { ComparisonTarget, ReviewSession } from './session';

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

/** Each returns an error message, or undefined on success. */
interface Rivals {
  readonly byId: (vs: string, goToParting?: boolean) => Promise<string | undefined>;
  readonly byFile: (replay: Replay, name: string) => string | undefined;
}

/** The ways to choose a line to compare with. */
export function useRivals(session: ReviewSession): Rivals {
  const t = useTranslations('review');
  const wordsOf = useProblemWords();
  const shownName = useShownName();
  const gameOf = ({ rules, deal }: Replay): string => rules + makeBoard(deal);

  function compare(other: ComparisonTarget, goToParting = true): string | undefined {
    if (other.replay && gameOf(other.replay) !== gameOf(session.replay))
      return t('compare.otherDeal');
    void session.compare(other).then((rival) => {
      if (goToParting && rival?.parting) session.goTo(rival.parting.index);
    });
    return undefined;
  }

  return {
    async byId(vs, goToParting) {
      if (vs === PERFECT) return compare({ vs, name: t('compare.perfect') }, goToParting);
      const found = await outcome(api.replay.get.query({ id: vs }));
      if (!found.ok) {
        return found.code === 'replay-closed' ? t('unavailable.closed.lead') : wordsOf(found.code);
      }
      return compare(
        { vs, name: shownName(found.value.name), replay: replayOfView(found.value) },
        goToParting,
      );
    },
    byFile: (replay, name) => compare({ vs: undefined, name: name || t('pasted'), replay }),
  };
}
