import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { formatSeconds, useSeconds } from '@/ui/time';

import { type Deadline, turnsPassed } from './step';
import type { TournamentState } from './tournament-session';
import styles from './tournament.module.css';
import { useLocalTime } from './words';

const DAY_SECONDS = 86_400;

/** The time since a view was true. It draws the page again whenever a hole opens or closes. */
export function useSince(state: TournamentState | undefined): number {
  const turns = useSeconds(() =>
    state ? turnsPassed(state.tournament, performance.now() - state.at) : 0,
  );
  const times = state?.tournament.holes.flatMap((hole) => [hole.opensInMs, hole.closesInMs]) ?? [];
  return Math.max(0, times.sort((a, b) => a - b)[turns - 1] ?? 0);
}

/** `at` is when the deadline's time was true, by `performance.now()`. */
export function Countdown({ deadline, at }: { deadline: Deadline; at: number }): ReactNode {
  const t = useTranslations('tournament');
  const timeOf = useLocalTime();
  const seconds = useSeconds(() => Math.ceil((at + deadline.inMs - performance.now()) / 1000));
  const days = Math.floor(seconds / DAY_SECONDS);
  return (
    <div className={styles.countdown} data-testid="deadline">
      <p className="label">{t(`step.${deadline.of}`, { hole: deadline.hole })}</p>
      <p className={clsx('display', styles.clock)} role="timer">
        {days >= 2 ? t('days', { days }) : formatSeconds(seconds)}
      </p>
      <p className="soft">{t('step.at', { time: timeOf(deadline.at) })}</p>
    </div>
  );
}
