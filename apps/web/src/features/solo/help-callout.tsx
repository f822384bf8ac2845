import { formatScore, isCleared, PAR } from '@under-par/engine';
import type { HintReason as Reason } from '@under-par/solver/coach';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useReasonWords } from '@/features/coach/reason-words';
import { Callout } from '@/features/table/callout';
import { Remark } from '@/features/table/remark';
import { Button } from '@/ui/button';

import { solo } from './solo';
import type { SoloState } from './solo-state';

/** Says that the perfect line is being shown, why a hint is right, or that the line cannot win. */
export function HelpCallout({ shown, advice, asked, game }: SoloState): ReactNode {
  const t = useTranslations('solo');
  if (shown) {
    return (
      !isCleared(shown) && (
        <Callout lasting text={t('showing', { perfect: formatScore(game?.perfect ?? PAR) })}>
          <Button icon="stop" onClick={() => solo.help.stopShowing()}>
            {t('backToGame')}
          </Button>
        </Callout>
      )
    );
  }
  if (!advice) return null;
  const best = formatScore(advice.best);
  const why = advice.reason && <HintReason why={advice.reason} />;
  if (advice.best <= PAR) return why && <Remark key={asked}>{why}</Remark>;
  if (advice.winnableMoves === undefined) {
    return (
      <Callout
        key={asked}
        text={
          <>
            {t('neverWinnable', { best })} {why}
          </>
        }
      >
        <Button onClick={() => void solo.deal()}>{t('newDeal')}</Button>
      </Callout>
    );
  }
  return (
    <Callout
      key={asked}
      text={
        <>
          {t('lost', { best })} {why}
        </>
      }
    >
      <Button look="primary" onClick={() => void solo.help.takeBack()}>
        {t('takeBack')}
      </Button>
    </Callout>
  );
}

/** Why the hinted move is the one to make. */
function HintReason({ why }: { why: Reason }): ReactNode {
  const t = useTranslations('reason');
  const wordsOf = useReasonWords();
  if (why.kind !== 'rival') return t(`hint.${why.kind}`);
  const { rival, cost, reason } = why;
  return reason
    ? `${t('than', { rival })} ${wordsOf(reason, 'for')}`
    : t('hint.stock', { rival, cost });
}
