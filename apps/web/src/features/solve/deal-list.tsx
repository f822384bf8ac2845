import { isFaceDown, type Reading, type Rules, startPosition } from '@under-par/engine';
import { perfectScore } from '@under-par/solver';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';

import { ScoreMark } from '@/ui/score-mark';

import styles from './deal-form.module.css';
import { type Fault, type SolverInput, useFaultWords } from './solver-input';

interface Props {
  readonly readings: readonly Reading[];
  readonly rules: Rules;
  /** A new fault means that the player pressed Solve without choosing, so the list is focused. */
  readonly fault: Fault | undefined;
  readonly onSolve: (input: SolverInput) => void;
}

/** The deals of a text that has several, each with its perfect score. */
export function DealList({ readings, rules, fault, onSolve }: Props): ReactNode {
  const t = useTranslations('solve.several');
  const wordsOf = useFaultWords();
  const scores = useMemo(
    () =>
      readings.map(({ board }) =>
        board.ok ? perfectScore(startPosition(rules, board.value.deal)) : 0,
      ),
    [readings, rules],
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!fault) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'center' });
  }, [fault]);

  return (
    <section className={styles.deals} data-testid="deals">
      <h2 ref={heading} tabIndex={-1}>
        {t('title', { count: readings.length })}
      </h2>
      {readings.map(({ name, board }, index) => {
        const title = (
          <b>
            <DealName name={name} />
          </b>
        );
        return board.ok ? (
          <button
            key={index}
            type="button"
            onClick={() => onSolve({ rules, name, ...board.value })}
          >
            {title}
            {!isFaceDown(board.value.deal) && (
              <ScoreMark score={scores[index] ?? 0} perfect={false} />
            )}
          </button>
        ) : (
          <p key={index}>
            {title}
            <span className="soft">{wordsOf(board)}</span>
          </p>
        );
      })}
    </section>
  );
}

/** One deal among several: its file's name, or its place if it came from none. */
export function DealName({ name }: { name: string }): ReactNode {
  const t = useTranslations('solve.several');
  return /^\d+$/.test(name) ? t('numbered', { name }) : <bdi translate="no">{name}</bdi>;
}
