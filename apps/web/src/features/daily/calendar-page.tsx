'use client';

import { formatScore } from '@under-par/engine';
import { addDays, type CalendarView, type Day, mondayOf } from '@under-par/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { isRefused, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { PageFrame } from '@/features/shell/page-frame';
import { ReminderButton } from '@/features/welcome/come-back';
import { ButtonLink } from '@/ui/button';
import { useDayName } from '@/ui/days';
import { Panel } from '@/ui/panel';

import styles from './calendar-page.module.css';
import { NoRound } from './dead-ends';
import { roundHref } from './round';

export function CalendarPage({ month }: { month: string | undefined }): ReactNode {
  const t = useTranslations('daily.calendar');
  const query = useQuery('daily.calendar', { month }, { everyMs: 60_000 });
  if (isRefused(query.problem)) return <NoRound problem={query.problem} />;
  return (
    <PageFrame title={t('title')} lead={t('lead')}>
      {query.data && <Month {...query.data} />}
      <QueryNote {...query} />
      <ReminderButton look="bare" />
    </PageFrame>
  );
}

const monthOf = (day: Day): string => day.slice(0, 'YYYY-MM'.length);
const weekFrom = (monday: Day): Day[] =>
  Array.from({ length: 7 }, (_, index) => addDays(monday, index));

function Month({ month, first, today, played }: CalendarView): ReactNode {
  const t = useTranslations('daily.calendar');
  const nameOf = useDayName();
  const start = `${month}-01`;
  const [earlier, later] = [monthOf(addDays(start, -1)), monthOf(addDays(start, 31))];
  const mondays = [0, 1, 2, 3, 4, 5]
    .map((week) => addDays(mondayOf(start), 7 * week))
    .filter((monday) => monthOf(monday) <= month);

  function cell(day: Day): ReactNode {
    const date = Number(day.slice(-2));
    if (day < first || day > today) return <span className="soft">{date}</span>;
    const own = played.find((round) => round.day === day);
    const result = own && t('result', { total: formatScore(own.total), holes: own.holes });
    return (
      <Link
        href={roundHref(day)}
        prefetch={false}
        className={clsx(own && styles.played)}
        aria-current={day === today ? 'date' : undefined}
        title={result}
      >
        {date}
        {own && <b aria-hidden="true">{formatScore(own.total)}</b>}
        <span className="spoken">
          {' '}
          {nameOf(day, 'month')} {result}
        </span>
      </Link>
    );
  }

  return (
    <>
      <Panel title={nameOf(start, 'month')}>
        <table className={styles.month}>
          <thead>
            <tr>
              {weekFrom(mondayOf(start)).map((day) => (
                <th key={day} scope="col" className="label">
                  {nameOf(day, 'weekday')}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {mondays.map((monday) => (
              <tr key={monday}>
                {weekFrom(monday).map((day) => (
                  <td key={day}>{monthOf(day) === month && cell(day)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
      <div className={styles.steps}>
        {earlier >= monthOf(first) && (
          <ButtonLink href={`?month=${earlier}`} icon="left">
            {nameOf(`${earlier}-01`, 'month')}
          </ButtonLink>
        )}
        {later <= monthOf(today) && (
          <ButtonLink href={`?month=${later}`} icon="right" className={styles.later}>
            {nameOf(`${later}-01`, 'month')}
          </ButtonLink>
        )}
      </div>
    </>
  );
}
