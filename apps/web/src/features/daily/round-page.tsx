'use client';

import { addDays, type Day, type RoundView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { isRefused } from '@/api/query';
import { QueryNote, StaleNote } from '@/api/query-note';
import { ShortLeaderboard } from '@/features/leaderboards/leaderboard-table';
import { ShortMedalBoard } from '@/features/medal/board';
import { MedalCard } from '@/features/medal/medal-card';
import { player } from '@/features/players/player';
import { PageFrame } from '@/features/shell/page-frame';
import { SinceYesterday } from '@/features/today/today';
import { useToday } from '@/features/today/use-today';
import { ComeBackOffer } from '@/features/welcome/come-back';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import { useDayName } from '@/ui/days';
import { Stacks } from '@/ui/panel';

import { NoRound } from './dead-ends';
import { HoleList } from './hole-list';
import { NextRound } from './next-round';
import { holeHref, nextHole, roundHref, scoresOf } from './round';
import styles from './round-page.module.css';
import { RoundSummary, SharedCard } from './round-summary';
import { ShareDialog } from './share-dialog';
import { useRound } from './use-round';

interface Props {
  readonly day: Day | undefined;
  /** The player who shared the link. Their card comes first. */
  readonly by: string | undefined;
}

export function RoundPage({ day, by }: Props): ReactNode {
  const t = useTranslations();
  const nameOf = useDayName();
  const ownId = useStore(player)?.id;
  const query = useRound(day);
  const today = useToday().data;
  const { data: round, problem } = query;
  if (isRefused(problem)) return <NoRound problem={problem} />;
  if (!round) {
    return (
      <PageFrame wide kicker={t('daily.name')} title={t(day ? 'daily.name' : 'daily.today')}>
        <QueryNote {...query} />
      </PageFrame>
    );
  }

  // A scorecard that a friend has shared comes first.
  const isShared = by !== undefined && by !== '' && by !== ownId;
  const medal = (
    <Stacks
      main={<MedalCard round={round} />}
      side={<ShortMedalBoard title={t('medal.leaders')} choice={{ day: round.day }} />}
    />
  );
  return (
    <PageFrame
      wide
      kicker={t('daily.kicker', { number: round.number, players: round.players })}
      title={nameOf(round.day, 'long')}
      controls={
        <>
          {round.number > 1 && (
            <ButtonLink href={roundHref(addDays(round.day, -1))} look="bare" icon="left">
              {t('leaderboard.dayBefore')}
            </ButtonLink>
          )}
          <ButtonLink href="/daily/calendar" look="bare" icon="calendar">
            {t('daily.calendar.title')}
          </ButtonLink>
        </>
      }
    >
      <News round={round} />
      {today?.day === round.day && (
        <>
          <SinceYesterday today={today} />
          {today.isKept && <ComeBackOffer streak={today.streak} />}
        </>
      )}
      {!isShared && medal}
      <h2 id="round" ref={scrollToIfLinked} className={styles.whose}>
        {t('daily.round')}
      </h2>
      <Stacks
        main={
          <>
            {isShared && (
              <>
                <SharedCard day={round.day} playerId={by} />
                <h2 className={styles.whose}>{t('daily.shared.yours')}</h2>
              </>
            )}
            <Summary round={round} />
            <Actions round={round} isMain={today?.medal === 'done'} />
            <HoleList round={round} />
            <NextRound round={round} />
          </>
        }
        side={
          <ShortLeaderboard
            title={t('leaderboard.name')}
            choice={{ kind: 'day', day: round.day }}
          />
        }
      />
      {isShared && medal}
      <StaleNote {...query} />
    </PageFrame>
  );
}

/** The browser looks for a link's `#` part before the round has come. */
function scrollToIfLinked(heading: HTMLElement | null): void {
  if (heading && location.hash === `#${heading.id}`) heading.scrollIntoView();
}

/** What midnight has changed: this round is no longer today's, or a hole of the last is still open. */
function News({ round }: { round: RoundView }): ReactNode {
  const t = useTranslations();
  const { day, today, closesInMs } = round;
  const [late] = round.lateHoles;
  const note = (text: string, href: string, label: string): ReactNode => (
    <div className={clsx('paper', styles.news)}>
      <p role="status">{text}</p>
      <ButtonLink href={href} look="primary">
        {label}
      </ButtonLink>
    </div>
  );
  if (day < today) {
    const text = t(closesInMs === null ? 'daily.past' : 'daily.closing');
    return note(text, roundHref(today), t('daily.toToday'));
  }
  if (late === undefined) return null;
  const text = t('daily.late', { count: round.lateHoles.length });
  return note(text, holeHref(addDays(today, -1), late), t('roundCard.resume', { hole: late }));
}

function Summary({ round }: { round: RoundView }): ReactNode {
  const t = useTranslations('daily');
  const { placing, streak } = round;
  if (placing) {
    return <RoundSummary holes={scoresOf(round)} placing={placing} streak={streak.current} />;
  }
  return (
    round.day === round.today && (
      <p className={styles.lead}>
        {t('lead')} {streak.current > 0 && <b>{t('keepStreak', { days: streak.current })}</b>}
      </p>
    )
  );
}

/** Until the Medal has been played, that is the page's main action, and none of these is. */
function Actions({ round, isMain }: { round: RoundView; isMain: boolean }): ReactNode {
  const t = useTranslations();
  const [sharing, setSharing] = useState(false);
  const next = nextHole(round);
  return (
    <div className={styles.actions}>
      {next && (
        <ButtonLink
          href={holeHref(round.day, next.hole)}
          big
          look={isMain ? 'primary' : 'plain'}
          icon="flag"
        >
          {t(next.entry ? 'roundCard.resume' : 'roundCard.play', { hole: next.hole })}
        </ButtonLink>
      )}
      {round.placing && (
        <Button
          big
          look={isMain && !next ? 'primary' : 'plain'}
          icon="share"
          onClick={() => setSharing(true)}
        >
          {t('daily.share.title')}
        </Button>
      )}
      {sharing && <ShareDialog round={round} onClose={() => setSharing(false)} />}
    </div>
  );
}
