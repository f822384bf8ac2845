'use client';

import { addDays, type LeaderboardView, mondayOf, type RoundView } from '@under-par/protocol';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { isRefused } from '@/api/query';
import { StaleNote } from '@/api/query-note';
import { NextRound } from '@/features/daily/next-round';
import { DeadEnd } from '@/features/shell/dead-end';
import { PageFrame } from '@/features/shell/page-frame';
import { ButtonLink } from '@/ui/button';
import { Circled } from '@/ui/circled';
import { useDayName } from '@/ui/days';
import { Panel, Stacks } from '@/ui/panel';

import { type Choice, isAllTime, leaderboardHref, parseChoice } from './choice';
import { FieldChart } from './field-chart';
import styles from './leaderboard-page.module.css';
import { LeaderboardPicker } from './leaderboard-picker';
import { PagedLeaderboard } from './paged-leaderboard';
import {
  formatLeaderboardScore,
  useLeaderboardWithRound,
  usePlacingWords,
} from './use-leaderboard';

const ROWS = 25;

export function LeaderboardPage(): ReactNode {
  const t = useTranslations('board');
  const nameOf = useDayName();
  const wordsFor = useProblemWords();
  const asked = parseChoice(useSearchParams());
  const [paging, setPaging] = useState({ href: '', cursors: [] as readonly string[] });
  const cursors = paging.href === leaderboardHref(asked) ? paging.cursors : [];
  const { choice, round, leaderboard } = useLeaderboardWithRound(asked, ROWS, cursors.at(-1));

  const refusal = [round.problem, leaderboard.problem].find(isRefused);
  if (refusal) {
    return (
      <DeadEnd title={t('noBoard')} lead={wordsFor(refusal)}>
        <ButtonLink href="/leaderboard" big look="primary">
          {t('today')}
        </ButtonLink>
      </DeadEnd>
    );
  }

  const { kind, day } = choice;
  function title(): string {
    if (isAllTime(kind)) return t(`title.${kind}`);
    if (!day) return t('leaderboard');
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
  const t = useTranslations('board');
  const { day, number, today } = round;
  const isWeek = choice.kind === 'week';
  const start = isWeek ? mondayOf(day) : day;
  const [earlier, later] = [addDays(start, -1), addDays(start, isWeek ? 7 : 1)];
  return (
    <>
      {earlier > addDays(day, -number) && (
        <ButtonLink
          href={leaderboardHref({ ...choice, day: earlier })}
          prefetch={false}
          look="bare"
          icon="left"
        >
          {t(isWeek ? 'weekBefore' : 'dayBefore')}
        </ButtonLink>
      )}
      {later <= today && (
        <ButtonLink
          href={leaderboardHref({ ...choice, day: later })}
          prefetch={false}
          look="bare"
          icon="right"
        >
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
  const t = useTranslations('board');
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
      <ButtonLink
        href={kind === 'day' ? `/daily?day=${day}` : '/daily'}
        prefetch={false}
        look="primary"
        icon="flag"
      >
        {t('toRound')}
      </ButtonLink>
      {hole && (
        <ButtonLink href={`/replays/forks/${day}/${hole}`} prefetch={false} icon="branch">
          {t('forks')}
        </ButtonLink>
      )}
    </Panel>
  );
}
