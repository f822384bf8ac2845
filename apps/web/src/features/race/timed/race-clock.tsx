import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';

import { playSound } from '@/features/table/sound';
import { formatSeconds, useSeconds } from '@/ui/time';

import type { Timing } from './timed-game';
import styles from './timed-table.module.css';

/** The time that is left, or in practice the time taken. It stands still until "go". */
export function RaceClock({ goAt, endsAt, stoppedAt }: Timing): ReactNode {
  const seconds = useSeconds(() => {
    const now = Math.max(goAt, stoppedAt ?? performance.now());
    return endsAt === null
      ? Math.floor((now - goAt) / 1000)
      : Math.ceil(Math.round(endsAt - now) / 1000);
  });
  return <span role="timer">{formatSeconds(seconds)}</span>;
}

export function Countdown({ goAt }: Pick<Timing, 'goAt'>): ReactNode {
  const t = useTranslations('room');
  const seconds = useSeconds(() => Math.max(0, Math.ceil((goAt - performance.now()) / 1000)));
  useEffect(() => {
    if (seconds <= 3) playSound(seconds === 0 ? 'go' : 'tick');
  }, [seconds]);
  return (
    <div className={styles.countdown} data-testid="countdown" role="alert">
      <span
        key={seconds}
        className="display"
        data-word={seconds > 3 || seconds === 0 ? '' : undefined}
      >
        {seconds > 3 ? t('getReady') : seconds || t('go')}
      </span>
    </div>
  );
}
