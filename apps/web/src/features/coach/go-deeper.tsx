import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useStore } from '@/state/store';
import { Button } from '@/ui/button';

import type { Deepening } from './deepening';
import styles from './go-deeper.module.css';

interface Props<Result> {
  readonly of: Deepening<Result>;
  /** A sentence, unless nothing is. */
  readonly whatIsEstimated: string | undefined;
  /** What to say once going deeper has left no estimate. */
  readonly whenExact: string;
}

/** Says what is an estimate, and offers to work it out exactly. */
export function GoDeeper<Result>({ of, whatIsEstimated, whenExact }: Props<Result>): ReactNode {
  const t = useTranslations('coach.deeper');
  const { percent, isDeepest, failed } = useStore(of.store);
  const isRunning = percent !== undefined;
  if (whatIsEstimated === undefined && !isDeepest) return null;
  return (
    <div className={styles.deeper} data-testid="estimate" data-keeps-place="">
      <p role="status">
        {whatIsEstimated ?? whenExact} {whatIsEstimated && isDeepest && t('deepest')}
        {failed && t('failed')}
      </p>
      {/* One button serves every stage, so that it keeps the keyboard's focus. */}
      <Button disabled={isDeepest} onClick={isRunning ? of.stop : of.goDeeper}>
        {t(isRunning ? 'stop' : 'action')}
      </Button>
      {isRunning && <progress aria-label={t('progress')} max={100} value={percent} />}
    </div>
  );
}
