import type { AttemptView, HoleView, RoundView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { leaderboardHref } from '@/features/leaderboards/choice';
import { usePlacingWords } from '@/features/leaderboards/use-leaderboard';
import { GameResult } from '@/features/table/game-result';
import { Button, ButtonLink } from '@/ui/button';

import { nextStepAfter } from './round';

interface Props {
  readonly round: RoundView;
  readonly hole: HoleView;
  readonly saved: AttemptView;
  readonly score: number;
  readonly onRestart: () => void;
  readonly onSign: () => void;
}

/** A cleared table or a final attempt: the score, the place, and what next. */
export function HoleResult({ round, hole, saved, score, onRestart, onSign }: Props): ReactNode {
  const t = useTranslations();
  const placingWords = usePlacingWords();
  const { day } = round;
  const { perfect, entry } = hole;
  const next = nextStepAfter(round, hole.hole);
  const isOver = saved.final || score === perfect;
  const ending = t(entry?.expired ? 'daily.table.expired' : 'daily.table.final');
  return (
    <GameResult
      score={score}
      perfect={perfect}
      title={saved.final && score > perfect ? ending : undefined}
      note={entry?.placing && entry.posted === score && placingWords(entry.placing)}
      more={
        <>
          {!isOver && (
            <Button look="bare" onClick={onSign}>
              {t('daily.sign.action')}
            </Button>
          )}
          <ButtonLink
            href={leaderboardHref({ kind: 'day', day, hole: hole.hole })}
            prefetch={false}
            look="bare"
          >
            {t('board.leaderboard')}
          </ButtonLink>
        </>
      }
    >
      {!isOver && <Button onClick={onRestart}>{t('win.tryPerfect')}</Button>}
      {saved.final && (
        <ButtonLink href={`/replay/${saved.id}`} prefetch={false}>
          {t('daily.review')}
        </ButtonLink>
      )}
      <ButtonLink href={next.href} prefetch={false} look="primary">
        {t(`daily.table.${next.to}`)}
      </ButtonLink>
    </GameResult>
  );
}
