import type { HintReason as Reason } from '@under-par/solver/coach';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useReasonWords } from '@/features/coach/reason-words';

/** Why the hinted move is the one to make. */
export function HintReason({ why }: { why: Reason }): ReactNode {
  const t = useTranslations('reason');
  const wordsOf = useReasonWords();
  if (why.kind !== 'rival') return t(`hint.${why.kind}`);
  const { rival, cost, reason } = why;
  return reason
    ? `${t('than', { rival })} ${wordsOf(reason, 'for')}`
    : t('hint.stock', { rival, cost });
}
