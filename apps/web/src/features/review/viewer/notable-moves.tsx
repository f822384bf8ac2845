import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { toTenth } from '@/features/coach/figures';
import { GoDeeper } from '@/features/coach/go-deeper';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';

import { judgementAt } from '../analysis/verdicts';
import { Note, RailSection, Row } from '../rail';
import type { ReviewSession } from './session';

interface NotableMove {
  readonly index: number;
  readonly kind: 'mistake' | 'hard' | 'unlucky';
  readonly lost: number;
  readonly exact: boolean;
}

/** The best line's mistakes and hard moves, and the move that lost the deal if that was bad luck. */
export function useNotableMoves(session: ReviewSession): NotableMove[] {
  const judgements = useStore(session.verdicts.store);
  const losing = useStore(session.analysis.store).review?.costly.find((it) => it.losesDeal);
  const { best: track } = session.playback.tracks;
  return track.lines.flatMap((_, index): NotableMove[] => {
    const judgement = judgementAt(judgements, track, index);
    if (!judgement) return [];
    const { verdict, lost, exact } = judgement;
    if (verdict !== 'sound') return [{ index, kind: verdict, lost, exact }];
    return index === losing?.index ? [{ index, kind: 'unlucky', lost, exact }] : [];
  });
}

/** The list of those moves. It fills in from its end, since the solver works back. */
export function NotableMoves({ session }: { session: ReviewSession }): ReactNode {
  const t = useTranslations('review');
  const { view, step } = useStore(session.playback.store);
  const { result, failed } = useStore(session.verdicts.line.store);
  const moves = useNotableMoves(session);
  const hasMistake = moves.some(({ kind }) => kind === 'mistake');
  const estimated = result?.moves.filter(({ exact }) => !exact).length ?? 0;
  if (failed && !result) return null;

  return (
    <RailSection kicker={t('list.title', { view })}>
      {hasMistake && (
        <Button icon="hint" disabled={!result} onClick={() => session.learn()}>
          {t('lesson.title')}
        </Button>
      )}
      {result && !hasMistake && <p>{t('list.none')}</p>}
      {moves.length > 0 && (
        <ol data-testid="notable-moves">
          {moves.map(({ index, kind, lost, exact }) => (
            <Row
              key={index}
              current={session.playback.stepOf(index) === step}
              onClick={() => session.goTo(index)}
              aside={
                <>
                  {kind === 'hard' && <Icon name="star" size={14} />}
                  {t(`list.${kind}`, { strokes: toTenth(lost), estimate: String(!exact) })}
                </>
              }
            >
              {t('kicker.move', { number: index + 1 })}
            </Row>
          ))}
        </ol>
      )}
      {!result && <Note>{t('list.working')}</Note>}
      <GoDeeper
        of={session.verdicts.line}
        whatIsEstimated={estimated > 0 ? t('list.estimated', { count: estimated }) : undefined}
        whenExact={t('list.exact')}
      />
      {result && <Note>{t('list.note')}</Note>}
    </RailSection>
  );
}
