import { formatScore, PAR, SUITS } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type CSSProperties, type ReactNode, useDeferredValue, useState } from 'react';

import { Meaning } from '@/features/welcome/meaning';
import { Circled } from '@/ui/circled';

import styles from './game-result.module.css';

const PIPS = 28;
/** Steps of the golden angle never line up, so the burst looks scattered with no randomness. */
const GOLDEN_ANGLE = 137.5;

interface Props {
  readonly score: number;
  readonly perfect: number;
  /** Replaces the congratulation, and turns off the confetti, when the player has not won. */
  readonly title?: string | undefined;
  readonly note?: ReactNode;
  readonly isClean?: boolean;
  /** The natural next thing, elsewhere on the site. */
  readonly offer?: ReactNode;
  /** Minor links under the choices. */
  readonly more?: ReactNode;
  /** The choices, as buttons. */
  readonly children: ReactNode;
}

/** The end of a game: a congratulation, the score against par and perfect, and what to do next. */
export function GameResult(props: Props): ReactNode {
  const { score, perfect, title, note, isClean, offer, more, children } = props;
  const t = useTranslations();
  const isPerfect = score === perfect;
  return (
    <div className={clsx(styles.win, !title && styles.earned)} data-testid="result">
      {!title && <Confetti />}
      <h2 className={styles.headline}>{title ?? t(isPerfect ? 'win.perfect' : 'win.cleared')}</h2>
      <div className={clsx('paper', styles.card)}>
        <Circled twice={isPerfect}>{formatScore(score)}</Circled>
        <p role="status">
          <b className="display">
            {t(score > PAR ? 'score.overPar' : 'score.underPar', { strokes: Math.abs(score) })}
          </b>{' '}
          <span>{t('score.offPerfect', { strokes: score - perfect })}</span>{' '}
          {note && <span className="soft">{note}</span>}
        </p>
        <div className={styles.words}>
          <Meaning of="par" />
          <Meaning of="perfect" />
          {isClean && <Meaning of="clean" />}
        </div>
        <div className={styles.choices}>{children}</div>
        {offer && <div className={clsx(styles.choices, styles.offer)}>{offer}</div>}
        {more && <div className={clsx(styles.choices, styles.more)}>{more}</div>}
      </div>
    </div>
  );
}

/** Confetti. It starts a frame late to keep the last tap fast, and removes itself at the end. */
function Confetti(): ReactNode {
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
