import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';

import { playSound } from '@/features/table/sound';
import { formatSeconds, useSeconds } from '@/ui/time';

import styles from './race-table.module.css';
import type { RoomState } from './room-session';

type Timing = Pick<RoomState, 'room' | 'receivedAt'>;

function useSecondsLeft(inMs: number | null, receivedAt: number): number {
  return useSeconds(() =>
    Math.max(0, Math.ceil(((inMs ?? 0) + receivedAt - performance.now()) / 1000)),
  );
}

/** The time that is left, which is the whole cap until "go". */
export function TimeLeft({ room, receivedAt }: Timing): ReactNode {
  const seconds = useSecondsLeft(room.endsInMs, receivedAt);
  return <span role="timer">{formatSeconds(Math.min(seconds, room.race?.capSeconds ?? 0))}</span>;
}

export function Countdown({ room, receivedAt }: Timing): ReactNode {
  const t = useTranslations('race');
  const seconds = useSecondsLeft(room.startsInMs, receivedAt);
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
