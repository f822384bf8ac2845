import { formatScore, type Move } from '@under-par/engine';
import type { Outcome } from '@under-par/solver/review';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import type { Marks } from '@/features/table/columns';
import { Icon } from '@/ui/icon';

import styles from './mark.module.css';

/** Labels each move with the best score that it allows, and its cost against `best`. */
export function marksOf(outcomes: readonly Outcome[], best: number): Marks {
  const marks: Partial<Record<Move, ReactNode>> = {};
  for (const { move, best: score } of outcomes)
    marks[move] = <ScoreMark score={score} cost={score - best} />;
  return marks;
}

/** Labels moves with a word and no figure. */
export function wordMarksOf(words: readonly (readonly [Move, MarkWord])[]): Marks {
  const marks: Partial<Record<Move, ReactNode>> = {};
  for (const [move, word] of words) marks[move] = <WordMark word={word} />;
  return marks;
}

/** Whether each word marks a good move. */
const IS_GOOD = { better: true, found: true, played: false, worse: false } as const;
type MarkWord = keyof typeof IS_GOOD;

function ScoreMark({ score, cost }: { score: number; cost: number }): ReactNode {
  const t = useTranslations('review');
  return (
    <Mark isGood={cost <= 0} spoken={t('mark', { score: formatScore(score), cost })}>
      {cost > 0 && <small>{t('markCost', { cost })}</small>}
      <span>
        <Icon name={cost > 0 ? 'x' : 'check'} size={12} />
        {formatScore(score)}
      </span>
    </Mark>
  );
}

function WordMark({ word }: { word: MarkWord }): ReactNode {
  const text = useTranslations('review.word')(word);
  return (
    <Mark isGood={IS_GOOD[word]} spoken={text}>
      <Icon name={IS_GOOD[word] ? 'check' : 'x'} size={12} />
      <small>{text}</small>
    </Mark>
  );
}

function Mark(props: { isGood: boolean; spoken: string; children: ReactNode }): ReactNode {
  const kind = props.isGood ? 'good' : 'bad';
  return (
    <span className={clsx(styles.ring, styles[kind])} data-mark={kind}>
      <span className={styles.tag} aria-hidden="true">
        {props.children}
      </span>
      <span className="spoken">{props.spoken}</span>
    </span>
  );
}
