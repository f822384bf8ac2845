import {
  cardsLeft,
  COLUMN_CARDS,
  formatScore,
  isCleared,
  type Level,
  type Position,
  type Rules,
  scoreOf,
} from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Later } from '@/ui/later';
import { LevelDots } from '@/ui/level-dots';
import { Track } from '@/ui/track';

import styles from './rail.module.css';
import { Score } from './score';

interface Props {
  readonly label: string;
  readonly position: Position | undefined;
  /** A `RailHead`. Without one only the score and figures are drawn, straight on the felt. */
  readonly head?: ReactNode;
  /** Stands beside the score. */
  readonly badge?: ReactNode;
  /** `Figure`s. */
  readonly figures: ReactNode;
  readonly children?: ReactNode;
}

/** One player's score and figures: a paper card on a desktop, and a single row on a phone. */
export function Rail({ label, position, head, badge, figures, children }: Props): ReactNode {
  const left = position ? cardsLeft(position) : COLUMN_CARDS;
  return (
    <section className={clsx('paper', styles.card, head && styles.whole)} aria-label={label}>
      <Later>{head}</Later>
      <div className={styles.score}>
        <p>
          {position ? (
            <Score className="display" score={scoreOf(position)}>
              {isCleared(position) ? formatScore(scoreOf(position)) : left}
            </Score>
          ) : (
            <span className="display">{left}</span>
          )}{' '}
          <Later>
            <Unit left={left} />
          </Later>
        </p>
        <Later>
          {badge}
          <Track className={styles.track} left={left} own />
        </Later>
      </div>
      <Later>
        <dl className={styles.figures}>{figures}</dl>
        {children}
      </Later>
    </section>
  );
}

function Unit({ left }: { left: number }): ReactNode {
  const t = useTranslations('score');
  return <small>{left === 0 ? t('cleared') : t('cardsLeft', { count: left })}</small>;
}

/** What is being played, on a desktop. The children name it. */
export function RailHead(props: {
  kicker: string;
  level: Level | undefined;
  rules: Rules;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('rules.line');
  return (
    <div className={styles.head}>
      <span className="label">{props.kicker}</span>
      {props.level && <LevelDots level={props.level} />}
      <div className={clsx('display', styles.name)}>{props.children}</div>
      <p className="soft">{t(props.rules)}</p>
    </div>
  );
}

export function Figure(props: {
  name: string;
  /** Shows the figure only on a desktop's full card, or only on wide screens. */
  only?: 'desktop' | 'wide';
  children: ReactNode;
}): ReactNode {
  return (
    <div className={props.only && styles[props.only]}>
      <dt className="label">{props.name}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}

/** Notes and buttons, on a desktop. */
export function RailFoot({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.foot}>{children}</div>;
}
