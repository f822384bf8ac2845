import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';

import { luckKey } from '../analysis/analysis';
import { Note, Part, Row } from '../rail';
import type { ReviewSession } from './session';

/** The moves of the best line that cost strokes. Their verdicts come in one by one. */
export function CostlyList({ session }: { session: ReviewSession }): ReactNode {
  const t = useTranslations('review');
  const { view, step } = useStore(session.playback.store);
  const { review, luck } = useStore(session.analysis.store);
  const { best: track } = session.playback.tracks;
  if (!review?.costly.length) return null;

  return (
    <Part kicker={t('list.title')}>
      <Button icon="hint" onClick={() => session.learn()}>
        {t('lesson.title')}
      </Button>
      <ol data-testid="costly-moves">
        {review.costly.map(({ index, cost, losesDeal }) => {
          const verdict = luck[luckKey(track, index)]?.verdict;
          return (
            <Row
              key={index}
              current={view === 'best' && step === index}
              onClick={() => session.goTo(index)}
              aside={
                <>
                  {losesDeal && <Icon name="x" size={14} />}
                  {t(`list.${verdict ?? 'working'}`)}
                </>
              }
            >
              {t(losesDeal ? 'costly.lost' : 'costly.cost', { number: index + 1, cost })}
            </Row>
          );
        })}
      </ol>
      <Note>{t('list.estimate')}</Note>
    </Part>
  );
}
