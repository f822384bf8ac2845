import { PAR } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Icon } from '@/ui/icon';

import type { SoloState } from './solo-state';
import styles from './winnable-indicator.module.css';

/** Shows whether the deal can still be won. It keeps its last value while the solver works. */
export function WinnableIndicator({ advice, shown, game, solverFailed }: SoloState): ReactNode {
  const t = useTranslations('solo.light');
  const best = shown ? game?.perfect : advice?.best;
  const [winnable, setWinnable] = useState<boolean>();
  if (best !== undefined && winnable !== best <= PAR) setWinnable(best <= PAR);
  const reading =
    solverFailed || winnable === undefined ? 'unknown' : winnable ? 'winnable' : 'lost';
  return (
    <span
      className={styles.indicator}
      data-testid="light"
      data-reading={reading}
      role="status"
      title={t(reading)}
    >
      <Icon name={reading === 'winnable' ? 'check' : reading === 'lost' ? 'x' : 'help'} size={15} />
      <span>{t(reading)}</span>
    </span>
  );
}
