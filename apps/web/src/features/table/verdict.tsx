import { formatScore, PAR, SUITS } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type CSSProperties, type ReactNode, useDeferredValue, useState } from 'react';

import { Circled } from '@/ui/circled';

import styles from './verdict.module.css';

const PIPS = 28;
/** Steps of the golden angle never line up, so the burst looks scattered with no randomness. */
const GOLDEN_ANGLE = 137.5;

interface Props {
  readonly score: number;
  readonly perfect: number;
  /** Takes the place of the cheer, where there is no win of the player's own. Nothing then bursts. */
  readonly title?: string | undefined;
  readonly note?: ReactNode;
  /** Quiet links under the choices. */
  readonly more?: ReactNode;
  /** The ways on, as buttons. */
  readonly children: ReactNode;
}

/** The end of a game: first the cheer, then the score against par and perfect, and what next. */
export function Verdict({ score, perfect, title, note, more, children }: Props): ReactNode {
  const t = useTranslations();
  const isPerfect = score === perfect;
  return (
    <div className={clsx(styles.win, !title && styles.earned)} data-testid="result">
      {!title && <Burst />}
      <h2 className={styles.cheer}>{title ?? t(isPerfect ? 'win.perfect' : 'win.cleared')}</h2>
      <div className={clsx('paper', styles.card)}>
        <Circled twice={isPerfect}>{formatScore(score)}</Circled>
        <p role="status">
          <b className="display">
            {t(score > PAR ? 'score.overPar' : 'score.underPar', { strokes: Math.abs(score) })}
          </b>{' '}
          <span>{t('score.offPerfect', { strokes: score - perfect })}</span>{' '}
          {note && <span className="soft">{note}</span>}
        </p>
        <div className={styles.choices}>{children}</div>
        {more && <div className={clsx(styles.choices, styles.more)}>{more}</div>}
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
