import { formatScore, PAR, scoreOf, SUITS } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type CSSProperties, type ReactNode, useDeferredValue, useState } from 'react';

import { Button } from '@/ui/button';
import { Circled } from '@/ui/circled';

import type { Game } from './game';
import { solo } from './solo';
import styles from './win.module.css';

const PIPS = 28;
/** Steps of the golden angle never line up, so the burst looks scattered with no randomness. */
const GOLDEN_ANGLE = 137.5;

/** A cleared table: first the cheer, then the score against par and perfect, and what next. */
export function Win({ game, shown }: { game: Game; shown: boolean }): ReactNode {
  const t = useTranslations();
  const { position, cleanBest } = game.attempt;
  const score = shown ? game.perfect : scoreOf(position);
  const isPerfect = score === game.perfect;
  const restart = (): void => solo.ask({ line: '' });

  return (
    <div className={clsx(styles.win, !shown && styles.earned)} data-testid="result">
      {!shown && <Burst />}
      <h2 className={styles.cheer}>
        {t(shown ? 'win.shown' : isPerfect ? 'win.perfect' : 'win.cleared')}
      </h2>
      <div className={clsx('paper', styles.card)}>
        <Circled twice={isPerfect}>{formatScore(score)}</Circled>
        <p role="status">
          <b className="display">{t('score.underPar', { strokes: PAR - score })}</b>{' '}
          <span>{t('score.offPerfect', { strokes: score - game.perfect })}</span>{' '}
          {!shown && cleanBest.score <= PAR && <span className="soft">{t('win.clean')}</span>}
        </p>
        {/* The second half of a double-click on the last card is not a choice. */}
        <div
          className={styles.choices}
          onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}
        >
          {shown && <Button onClick={() => solo.stopShowing()}>{t('solo.backToGame')}</Button>}
          {!shown && !isPerfect && <Button onClick={restart}>{t('win.tryPerfect')}</Button>}
          <Button look="primary" onClick={() => void solo.deal()}>
            {t('win.next')}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** It begins a frame after the last card has left, and is cleared away when it is over. */
function Burst(): ReactNode {
  const begun = useDeferredValue(true, false);
  const [over, setOver] = useState(false);
  if (!begun || over) return null;
  return Array.from({ length: PIPS }, (_, index) => (
    <svg
      key={index}
      className={styles.pip}
      style={
        { '--turn': `${index * GOLDEN_ANGLE}deg`, '--far': 0.45 + index / PIPS } as CSSProperties
      }
      viewBox="0 0 20 20"
      aria-hidden="true"
      onAnimationEnd={() => setOver(true)}
    >
      <use href={`#suit-${SUITS[index % SUITS.length] ?? ''}`} />
    </svg>
  ));
}
