'use client';

import { LEADERBOARD_KINDS, type LeaderboardView, mondayOf } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { isRefused } from '@/api/query';
import { StaleNote } from '@/api/query-note';
import { NextRound } from '@/features/daily/next-round';
import { PageFrame } from '@/features/shell/page-frame';
import { useAddress } from '@/state/address';
import { ButtonLink } from '@/ui/button';
import { Circled } from '@/ui/circled';
import { useDayName } from '@/ui/days';
import { Panel, Stacks } from '@/ui/panel';
import { Segments } from '@/ui/segments';

import { ContestTabs, NoBoard, Note, Picker, Steps } from './board-parts';
import { FieldChart } from './field-chart';
import styles from './leaderboard-page.module.css';
import { LeaderboardTable } from './leaderboard-table';
import { Paged, usePaging } from './paged';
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
  const [query, goTo] = useAddress();
  const asked = parseChoice(query);
  const paging = usePaging(leaderboardHref(asked));
  const { choice, round, leaderboard } = useLeaderboardWithRound(
    asked,
    ROWS,
    paging.cursors.at(-1),
  );

  const refusal = [round.problem, leaderboard.problem].find(isRefused);
  if (refusal) return <NoBoard problem={refusal} />;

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
      controls={
        round.data &&
        !isAllTime(kind) && (
          <Steps
            round={round.data}
            isWeek={kind === 'week'}
            hrefOf={(to) => leaderboardHref({ ...asked, day: to })}
          />
        )
      }
    >
      <ContestTabs current="round" />
      <LeaderboardPicker choice={asked} onChange={(chosen) => goTo(leaderboardHref(chosen))} />
      <Stacks
        main={
          <>
            <Paged query={leaderboard} {...paging}>
              {(page) => (
                <LeaderboardTable choice={choice} leaderboard={page} holes={round.data?.holes} />
              )}
            </Paged>
            <Note>
              {t(`order.${kind === 'day' && choice.hole ? 'hole' : kind}`)}
              {choice.clean && kind !== 'streaks' && ` ${t('cleanNote')}`}
            </Note>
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
      {!hole && histogram.holes > 0 && <Note>{t('among', { holes: histogram.holes })}</Note>}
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
function LeaderboardPicker(props: {
  choice: Choice;
  onChange: (chosen: Choice) => void;
}): ReactNode {
  const { choice, onChange } = props;
  const t = useTranslations('leaderboard.pick');
  const change = (changes: Partial<Choice>): void => onChange({ ...choice, ...changes });
  return (
    <Picker room={choice.room} onRoom={(room) => change({ room })}>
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
    </Picker>
  );
}
