import { type Card, isCard, missingCards, type Rank } from '@under-par/engine';
import { DISPUTED_PYSOL_NUMBER, disputedPysolDeal } from '@under-par/solver';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useCardWords } from '@/features/table/words';
import { Button } from '@/ui/button';

import styles from './answer.module.css';
import type { Puzzle } from './puzzle';

/** More names than this would bury the verdict on a phone. */
const MOST_SPELLED_OUT = 3;

interface Props {
  readonly puzzle: Puzzle;
  readonly onSolve: (puzzle: Puzzle) => void;
  readonly onEdit: (puzzle: Puzzle) => void;
}

/** Why the verdict may be about another deal than the player has in mind. */
export function Caveat({ puzzle, onSolve, onEdit }: Props): ReactNode {
  const t = useTranslations('solve.answer');
  const words = useCardWords();
  const { rules, origin } = puzzle;
  const missing = missingCards(puzzle);
  const name = (card: Card | Rank): string => {
    if (!isCard(card)) return words.face(card);
    return missing.length > MOST_SPELLED_OUT ? card : `${words.name(card)} (${card})`;
  };

  if (missing.length > 0) {
    return (
      <div className={clsx('paper', styles.caveat)} data-testid="missing">
        <p>
          <b>{t('missing', { count: missing.length })}</b>{' '}
          <b translate="no">{missing.map(name).join(', ')}.</b> {t('missingWhy')}
        </p>
        <Button onClick={() => onEdit(puzzle)}>{t('mend')}</Button>
      </div>
    );
  }
  if (origin?.program !== 'pysol' || origin.number !== DISPUTED_PYSOL_NUMBER) return null;
  return (
    <div className={clsx('paper', styles.caveat)} data-testid="disputed">
      <p>{t('disputed')}</p>
      <Button onClick={() => onSolve({ rules, deal: disputedPysolDeal(), hasSuits: true })}>
        {t('solveDisputed')}
      </Button>
    </div>
  );
}
