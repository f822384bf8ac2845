import { RULES, startPosition } from '@under-par/engine';
import { perfectScore } from '@under-par/solver';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';

import { ScoreMark } from '@/ui/score-mark';

import styles from './answer.module.css';
import type { Puzzle } from './puzzle';

interface Props {
  readonly puzzle: Puzzle;
  readonly onSolve: (puzzle: Puzzle) => void;
}

/** A board does not name its rules, so its score under the others is one tap away. */
export function OtherRules({ puzzle, onSolve }: Props): ReactNode {
  const t = useTranslations();
  const others = useMemo(
    () =>
      RULES.filter((rules) => rules !== puzzle.rules).map((rules) => ({
        rules,
        perfect: perfectScore(startPosition(rules, puzzle.deal)),
      })),
    [puzzle],
  );
  return (
    <section className={styles.others}>
      <h2 className="label">{t('solve.answer.otherRules')}</h2>
      {others.map(({ rules, perfect }) => (
        <button key={rules} type="button" onClick={() => onSolve({ ...puzzle, rules })}>
          <span>
            <b>{t(`rules.name.${rules}`)}</b>{' '}
            <span className="soft">{t(`rules.line.${rules}`)}</span>
          </span>
          <ScoreMark score={perfect} perfect={false} />
        </button>
      ))}
    </section>
  );
}
