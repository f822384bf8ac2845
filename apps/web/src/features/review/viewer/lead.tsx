import { movesWithForesight } from '@under-par/engine/replay';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { toTenth } from '@/features/coach/figures';
import { TotalsSentence } from '@/features/coach/totals';
import { useStore } from '@/state/store';

import type { ReviewSession } from './session';

/** The review in one sentence: what made the score. `isOwn` if the viewer played it. */
export function Lead({ session, isOwn }: { session: ReviewSession; isOwn: boolean }): ReactNode {
  const t = useTranslations('review.lead');
  const { result, failed } = useStore(session.verdicts.line.store);
  if (!result) return <p>{!failed && t('working')}</p>;

  return (
    <p data-testid="lead">
      <TotalsSentence
        totals={result}
        isOwn={isOwn}
        isEstimate={result.exactFrom > 0}
        hadForesight={movesWithForesight(session.playback.tracks.best) > 0}
      />
      {toTenth(result.stopping) > 0 && ` ${t('unfinished')}`}
    </p>
  );
}
