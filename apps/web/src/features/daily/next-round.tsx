import { addDays, type RoundView, startOf } from '@under-par/protocol';
import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Icon } from '@/ui/icon';

import styles from './next-round.module.css';

/** When the next round opens. The wait comes from the server, and only the time zone from the device. */
export function NextRound({ round }: { round: RoundView }): ReactNode {
  const t = useTranslations('daily');
  const locale = useLocale();
  const minutes = Math.ceil(round.nextRoundInMs / 60_000);
  const time = startOf(addDays(round.today, 1)).toLocaleTimeString(locale, { timeStyle: 'short' });
  return (
    <p className={clsx('soft', styles.next)} data-testid="next-round">
      <Icon name="clock" size={16} />
      {t('next', { hours: Math.floor(minutes / 60), minutes: minutes % 60, time })}
    </p>
  );
}
