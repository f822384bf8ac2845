import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';

import { luckKey } from '../analysis/analysis';
import { Note, RailSection, Row } from '../rail';
import type { ReviewSession } from './session';

/** The moves of the best line that cost strokes. Their verdicts come in one by one. */
export function CostlyList({ session }: { session: ReviewSession }): ReactNode {
  const t = useTranslations('review');
  const { view, step } = useStore(session.playback.store);
  const { review, luck } = useStore(session.analysis.store);
  const { best: track } = session.playback.tracks;
  if (!review?.costly.length) return null;
  const verdictOf = (index: number) => luck[luckKey(track, index)]?.verdict;
  const isAllLuck = review.costly.every(({ index }) => verdictOf(index) === 'unlucky');

  return (
    <RailSection kicker={t('list.title', { view })}>
      <Button icon="hint" onClick={() => session.learn()}>
        {t(isAllLuck ? 'lesson.retry' : 'lesson.title')}
      </Button>
      <ol data-testid="costly-moves">
        {review.costly.map(({ index, cost, losesDeal }) => (
          <Row
            key={index}
            current={session.playback.stepOf(index) === step}
            onClick={() => session.goTo(index)}
            aside={
              <>
                {losesDeal && <Icon name="x" size={14} />}
                {t(`list.${verdictOf(index) ?? 'working'}`)}
              </>
            }
          >
            {t(losesDeal ? 'costly.lost' : 'costly.cost', { number: index + 1, cost })}
          </Row>
        ))}
      </ol>
      <Note>{t('list.estimate')}</Note>
    </RailSection>
  );
}
