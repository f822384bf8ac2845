import { PAR } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Icon } from '@/ui/icon';

import styles from './light.module.css';
import type { SoloState } from './solo-state';

/** Whether the deal can still be won. It keeps its last reading while the solver thinks. */
export function Light({ advice, shown, game, solverFailed }: SoloState): ReactNode {
  const t = useTranslations('solo.light');
  const best = shown ? game?.perfect : advice?.best;
  const [winnable, setWinnable] = useState<boolean>();
  if (best !== undefined && winnable !== best <= PAR) setWinnable(best <= PAR);
  const reading =
    solverFailed || winnable === undefined ? 'unknown' : winnable ? 'winnable' : 'lost';
  return (
    <span
      className={styles.light}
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
