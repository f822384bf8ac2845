'use client';

import { formatScore, PAR } from '@under-par/engine';
import { addDays, type Day, type RoundView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { isRefused } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { ShortBoard } from '@/features/boards/short-board';
import { usePlacingWords } from '@/features/boards/use-board';
import { PageFrame } from '@/features/shell/page-frame';
import { Button, ButtonLink } from '@/ui/button';
import { Circled } from '@/ui/circled';
import { useDayName } from '@/ui/days';
import { Panel, Stacks } from '@/ui/panel';

import { HoleList } from './hole-list';
import { NextRound } from './next-round';
import { NoRound } from './no-round';
import { holeHref, nextHole, roundHref, scoresOf, totalsOf } from './round';
import { RoundCard } from './round-card';
import styles from './round-page.module.css';
import { ShareDialog } from './share-dialog';
import { useRound } from './use-round';

export function RoundPage({ day }: { day: Day | undefined }): ReactNode {
  const t = useTranslations();
  const nameOf = useDayName();
  const query = useRound(day);
  const { data: round, problem } = query;
  if (isRefused(problem)) return <NoRound problem={problem} />;
  if (!round) {
    return (
      <PageFrame wide kicker={t('daily.name')} title={t('daily.today')}>
        <QueryNote {...query} />
      </PageFrame>
    );
  }

  return (
    <PageFrame
      wide
      kicker={t('daily.kicker', { number: round.number, players: round.players })}
      title={nameOf(round.day, 'long')}
      controls={
        <>
          {round.number > 1 && (
            <ButtonLink
              href={roundHref(addDays(round.day, -1))}
              prefetch={false}
              look="bare"
              icon="left"
            >
              {t('board.dayBefore')}
            </ButtonLink>
          )}
          <ButtonLink href="/daily/calendar" prefetch={false} look="bare" icon="calendar">
            {t('daily.calendar.title')}
          </ButtonLink>
        </>
      }
    >
      <QueryNote {...query} />
      {round.day < round.today && (
        <div className={clsx('paper', styles.news)}>
          <p role="status">{t(round.closesInMs === null ? 'daily.past' : 'daily.closing')}</p>
          <ButtonLink href={roundHref(round.today)} prefetch={false} look="primary">
            {t('daily.toToday')}
          </ButtonLink>
        </div>
      )}
      <Stacks
        main={
          <>
            <Summary round={round} />
            <div className="paper">
              <RoundCard round={round} />
            </div>
            <Actions round={round} />
            <NextRound round={round} />
            <HoleList round={round} />
          </>
        }
        side={
          <>
            <ShortBoard title={t('board.leaderboard')} choice={{ kind: 'day', day: round.day }} />
            <Panel title={t('board.fairPlay.title')}>
              <p className="soft">{t('board.fairPlay.text')}</p>
            </Panel>
          </>
        }
      />
    </PageFrame>
  );
}

function Summary({ round }: { round: RoundView }): ReactNode {
  const t = useTranslations();
  const placingWords = usePlacingWords();
  const { placing, streak } = round;
  const { holes, score, perfect } = totalsOf(scoresOf(round));
  if (holes === 0) {
    return (
      round.day === round.today && (
        <p className={styles.lead}>
          {t('daily.lead')}{' '}
          {streak.current > 0 && <b>{t('daily.keepStreak', { days: streak.current })}</b>}
        </p>
      )
    );
  }
  return (
    <div className={styles.summary} data-testid="round-summary">
      <Circled twice={score === perfect}>{formatScore(score)}</Circled>
      <p>
        <b className="display">
          {t(score > PAR ? 'score.overPar' : 'score.underPar', { strokes: Math.abs(score) })}
        </b>{' '}
        <span>{t('daily.through', { holes, off: score - perfect })}</span>{' '}
        <span className="soft">
          {placing && placingWords(placing)}
          {streak.current > 0 && ` · ${t('daily.streak', { days: streak.current })}`}
        </span>
      </p>
    </div>
  );
}

function Actions({ round }: { round: RoundView }): ReactNode {
  const t = useTranslations();
  const [sharing, setSharing] = useState(false);
  const next = nextHole(round);
  return (
    <div className={styles.actions}>
      {next && (
        <ButtonLink
          href={holeHref(round.day, next.hole)}
          prefetch={false}
          big
          look="primary"
          icon="flag"
        >
          {t(next.entry ? 'roundCard.resume' : 'roundCard.play', { hole: next.hole })}
        </ButtonLink>
      )}
      {round.placing && (
        <Button big look={next ? 'plain' : 'primary'} icon="share" onClick={() => setSharing(true)}>
          {t('daily.share.title')}
        </Button>
      )}
      {sharing && <ShareDialog round={round} onClose={() => setSharing(false)} />}
    </div>
  );
}
