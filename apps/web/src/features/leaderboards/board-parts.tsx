// What the pages of the Medal's, the round's and the ratings' leaderboards have in common.
import { addDays, type Day, mondayOf, type RoundView } from '@under-par/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { type Problem, useProblemWords } from '@/api/problem';
import { useOwnRooms } from '@/features/race/your-rooms';
import { DeadEnd } from '@/features/shell/page-frame';
import { ButtonLink } from '@/ui/button';
import tabStyles from '@/ui/tabs.module.css';

import styles from './board-parts.module.css';

const CONTESTS = [
  ['medal', '/leaderboard/medal'],
  ['round', '/leaderboard'],
  ['rating', '/leaderboard/rating'],
] as const;

export function ContestTabs({ current }: { current: (typeof CONTESTS)[number][0] }): ReactNode {
  const t = useTranslations('leaderboard.contest');
  return (
    <nav className={tabStyles.tabs} aria-label={t('label')}>
      {CONTESTS.map(([name, href]) => (
        <Link key={name} href={href} prefetch={false} aria-current={name === current || undefined}>
          {t(name)}
        </Link>
      ))}
    </nav>
  );
}

interface PickerProps {
  readonly room: string | undefined;
  readonly onRoom: (room: string | undefined) => void;
  readonly children?: ReactNode;
}

/** A leaderboard's own choices, and then that of a club, for a player who has one. */
export function Picker({ room, onRoom, children }: PickerProps): ReactNode {
  const t = useTranslations('leaderboard.pick');
  const rooms = useOwnRooms();
  const hasRooms = rooms.length > 0 || room !== undefined;
  if (!hasRooms && !children) return null;
  return (
    <div className={clsx('paper', styles.picker)}>
      {children}
      {hasRooms && (
        <label>
          <span className="label">{t('among')}</span>
          <select value={room ?? ''} onChange={({ target }) => onRoom(target.value || undefined)}>
            <option value="">{t('everyone')}</option>
            {rooms.map(({ code, name }) => (
              <option key={code} value={code} translate="no">
                {name ?? t('room', { code })}
              </option>
            ))}
            {room && !rooms.some(({ code }) => code === room) && (
              <option value={room} translate="no">
                {t('room', { code: room })}
              </option>
            )}
          </select>
        </label>
      )}
    </div>
  );
}

/** Links to the day, or the week, before and after. */
export function Steps(props: {
  round: RoundView;
  isWeek: boolean;
  hrefOf: (day: Day) => string;
}): ReactNode {
  const { round, isWeek, hrefOf } = props;
  const t = useTranslations('leaderboard');
  const { day, number, today } = round;
  const start = isWeek ? mondayOf(day) : day;
  const [earlier, later] = [addDays(start, -1), addDays(start, isWeek ? 7 : 1)];
  return (
    <>
      {earlier > addDays(day, -number) && (
        <ButtonLink href={hrefOf(earlier)} look="bare" icon="left">
          {t(isWeek ? 'weekBefore' : 'dayBefore')}
        </ButtonLink>
      )}
      {later <= today && (
        <ButtonLink href={hrefOf(later)} look="bare" icon="right">
          {t(isWeek ? 'weekAfter' : 'dayAfter')}
        </ButtonLink>
      )}
    </>
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}

export function NoBoard({ problem }: { problem: Problem }): ReactNode {
  const t = useTranslations('leaderboard');
  const wordsFor = useProblemWords();
  return (
    <DeadEnd title={t('unknown')} lead={wordsFor(problem)}>
      <ButtonLink href="/leaderboard" big look="primary" prefetch="auto">
        {t('today')}
      </ButtonLink>
    </DeadEnd>
  );
}
