import { movesWithForesight } from '@under-par/engine/replay';
import type { Coaching } from '@under-par/solver/coach';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { toTenth, useExpectedText } from '@/features/coach/figures';
import { useStore } from '@/state/store';

import type { ReviewSession } from './session';

/** The review in one sentence: what made the score. `isOwn` if the viewer played it. */
export function Lead({ session, isOwn }: { session: ReviewSession; isOwn: boolean }): ReactNode {
  const t = useTranslations('review.lead');
  const expectedText = useExpectedText();
  const { result, failed } = useStore(session.verdicts.line.store);
  if (!result) return <p>{!failed && t('working')}</p>;

  const { expected, lost, luck } = roundedTotals(result);
  return (
    <p data-testid="lead">
      {t.rich('text', {
        expected: expectedText(expected),
        estimate: String(result.exactFrom > 0),
        roughly: String(result.exactFrom > 0 && lost > 0),
        // What undo showed of the stock is no part of any move, so it counts with the cards.
        foresight: String(movesWithForesight(session.playback.tracks.best) > 0),
        who: isOwn ? 'you' : 'other',
        lost,
        luck: Math.abs(luck),
        cards: luck === 0 ? 'even' : luck < 0 ? 'kind' : lost === 0 ? 'alone' : 'unkind',
        b: (text) => <b>{text}</b>,
      })}
      {toTenth(result.stopping) > 0 && ` ${t('unfinished')}`}
    </p>
  );
}

/** To a tenth each, and so that they still add up. */
export function roundedTotals(
  totals: Pick<Coaching, 'expected' | 'lost' | 'luck'>,
): Pick<Coaching, 'expected' | 'lost' | 'luck'> {
  const [expected, lost] = [toTenth(totals.expected), toTenth(totals.lost)];
  const reached = toTenth(totals.expected + totals.lost + totals.luck);
  return { expected, lost, luck: toTenth(reached - expected - lost) };
}
