'use client';

import {
  addDays,
  LEADERBOARD_KINDS,
  type LeaderboardView,
  mondayOf,
  type RoundView,
} from '@under-par/protocol';
import clsx from 'clsx';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { isRefused } from '@/api/query';
import { StaleNote } from '@/api/query-note';
import { NextRound } from '@/features/daily/next-round';
import { useOwnRooms } from '@/features/race/your-rooms';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { ButtonLink } from '@/ui/button';
import { Circled } from '@/ui/circled';
import { useDayName } from '@/ui/days';
import { Panel, Stacks } from '@/ui/panel';
import { Segments } from '@/ui/segments';

import { FieldChart } from './field-chart';
import styles from './leaderboard-page.module.css';
import { PagedLeaderboard } from './paged-leaderboard';
import {
  type Choice,
  formatLeaderboardScore,
  isAllTime,
  leaderboardHref,
  parseChoice,
  useLeaderboardWithRound,
  usePlacingWords,
} from './use-leaderboard';

const ROWS = 25;

export function LeaderboardPage(): ReactNode {
  const t = useTranslations('leaderboard');
  const nameOf = useDayName();
  const wordsFor = useProblemWords();
  const asked = parseChoice(useSearchParams());
  const [paging, setPaging] = useState({ href: '', cursors: [] as readonly string[] });
  const cursors = paging.href === leaderboardHref(asked) ? paging.cursors : [];
  const { choice, round, leaderboard } = useLeaderboardWithRound(asked, ROWS, cursors.at(-1));

  const refusal = [round.problem, leaderboard.problem].find(isRefused);
  if (refusal) {
    return (
      <DeadEnd title={t('unknown')} lead={wordsFor(refusal)}>
        <ButtonLink href="/leaderboard" big look="primary" prefetch="auto">
          {t('today')}
        </ButtonLink>
      </DeadEnd>
    );
  }

  const { kind, day } = choice;
  function title(): string {
    if (isAllTime(kind)) return t(`title.${kind}`);
    if (!day) return t('name');
    return kind === 'week'
      ? t('title.week', { monday: nameOf(mondayOf(day), 'short') })
      : nameOf(day, 'long');
  }

  return (
    <PageFrame
      wide
      kicker={t('kicker', { count: leaderboard.data?.players ?? 0 })}
      title={title()}
      controls={round.data && !isAllTime(kind) && <Steps choice={asked} round={round.data} />}
    >
      <LeaderboardPicker choice={asked} />
      <Stacks
        main={
          <>
            <PagedLeaderboard
              choice={choice}
              leaderboard={leaderboard}
              holes={round.data?.holes}
              cursors={cursors}
              onTurn={(to) => setPaging({ href: leaderboardHref(asked), cursors: to })}
            />
            <p className={styles.note}>
              {t(`order.${kind === 'day' && choice.hole ? 'hole' : kind}`)}
              {choice.clean && kind !== 'streaks' && ` ${t('cleanNote')}`}
            </p>
          </>
        }
        side={
          <>
            {leaderboard.data && <OwnStanding choice={choice} leaderboard={leaderboard.data} />}
            <Panel title={t('fairPlay.title')}>
              <p className="soft">{t('fairPlay.text')}</p>
            </Panel>
            {round.data && <NextRound round={round.data} />}
          </>
        }
      />
      <StaleNote {...leaderboard} />
    </PageFrame>
  );
}

/** Links to the day, or the week, before and after. */
function Steps({ choice, round }: { choice: Choice; round: RoundView }): ReactNode {
  const t = useTranslations('leaderboard');
  const { day, number, today } = round;
  const isWeek = choice.kind === 'week';
  const start = isWeek ? mondayOf(day) : day;
  const [earlier, later] = [addDays(start, -1), addDays(start, isWeek ? 7 : 1)];
  return (
    <>
      {earlier > addDays(day, -number) && (
        <ButtonLink href={leaderboardHref({ ...choice, day: earlier })} look="bare" icon="left">
          {t(isWeek ? 'weekBefore' : 'dayBefore')}
        </ButtonLink>
      )}
      {later <= today && (
        <ButtonLink href={leaderboardHref({ ...choice, day: later })} look="bare" icon="right">
          {t(isWeek ? 'weekAfter' : 'dayAfter')}
        </ButtonLink>
      )}
    </>
  );
}

function OwnStanding({
  choice,
  leaderboard,
}: {
  choice: Choice;
  leaderboard: LeaderboardView;
}): ReactNode {
  const t = useTranslations('leaderboard');
  const placingWords = usePlacingWords();
  const { kind, hole } = choice;
  const { me, histogram, day } = leaderboard;
  return (
    <Panel title={t('field')}>
      {me ? (
        <div className={styles.own} data-testid="own-standing">
          <Circled>{formatLeaderboardScore(kind, me.score)}</Circled>
          <p>
            <b className="display">{placingWords(me)}</b>{' '}
            <span className="soft">{t('percentile', { share: me.percentile / 100 })}</span>
          </p>
        </div>
      ) : (
        <p className="soft">{t(leaderboard.final ? 'neverOn' : 'notOn')}</p>
      )}
      <FieldChart kind={kind} histogram={histogram} own={me?.score} />
      {!hole && histogram.holes > 0 && (
        <p className={styles.note}>{t('among', { holes: histogram.holes })}</p>
      )}
      <ButtonLink href={kind === 'day' ? `/daily?day=${day}` : '/daily'} look="primary" icon="flag">
        {t('toRound')}
      </ButtonLink>
      {hole && (
        <ButtonLink href={`/replays/forks/${day}/${hole}`} icon="branch">
          {t('forks')}
        </ButtonLink>
      )}
    </Panel>
  );
}

const WHOLE_ROUND = 0;

/** Chooses a leaderboard. The choice lives in the address, so that it can be passed on. */
function LeaderboardPicker({ choice }: { choice: Choice }): ReactNode {
  const t = useTranslations('leaderboard.pick');
  const rooms = useOwnRooms();
  const change = (changes: Partial<Choice>): void =>
    history.replaceState(null, '', leaderboardHref({ ...choice, ...changes }));
  return (
    <div className={clsx('paper', styles.picker)}>
      <Segments
        label={t('label')}
        options={LEADERBOARD_KINDS}
        value={choice.kind}
        nameOf={(kind) => t(`kind.${kind}`)}
        onChange={(kind) => change({ kind })}
      />
      {choice.kind === 'day' && (
        <Segments
          label={t('hole')}
          options={[WHOLE_ROUND, 1, 2, 3, 4, 5]}
          value={choice.hole ?? WHOLE_ROUND}
          nameOf={(hole) => (hole === WHOLE_ROUND ? t('round') : String(hole))}
          onChange={(hole) => change({ hole: hole === WHOLE_ROUND ? undefined : hole })}
        />
      )}
      {choice.kind !== 'streaks' && (
        <Segments
          label={t('results')}
          options={['all', 'clean'] as const}
          value={choice.clean ? 'clean' : 'all'}
          nameOf={(option) => t(option)}
          onChange={(option) => change({ clean: option === 'clean' })}
        />
      )}
      {(rooms.length > 0 || choice.room) && (
        <label>
          <span className="label">{t('among')}</span>
          <select
            value={choice.room ?? ''}
            onChange={({ target }) => change({ room: target.value || undefined })}
          >
            <option value="">{t('everyone')}</option>
            {rooms.map(({ code, name }) => (
              <option key={code} value={code} translate="no">
                {name ?? t('room', { code })}
              </option>
            ))}
            {choice.room && !rooms.some(({ code }) => code === choice.room) && (
              <option value={choice.room} translate="no">
                {t('room', { code: choice.room })}
              </option>
            )}
          </select>
        </label>
      )}
    </div>
  );
}
