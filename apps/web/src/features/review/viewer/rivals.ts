import { makeBoard } from '@under-par/engine';
import type { Replay } from '@under-par/engine/replay';
import { useTranslations } from 'next-intl';

import { api, outcome } from '@/api/client';
import { useProblemWords } from '@/api/problem';
import { useShownName } from '@/features/players/player-name';

import { replayOfView } from '../subject';
import { PERFECT } from './link';
import type { ComparisonTarget, ReviewSession } from './session';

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
