'use client';

import { formatScore } from '@under-par/engine';
import type { Day, ProfileView } from '@under-par/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, type Ref, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { isRefused, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { roundHref, totalsOf } from '@/features/daily/round';
import { HoleHeads, HoleScore } from '@/features/leaderboards/hole-cells';
import { HandicapPanel } from '@/features/medal/handicap-panel';
import { ReportButton } from '@/features/moderation/report';
import { CreateButton } from '@/features/race/create-buttons';
import { PastRaces, RatingPanel } from '@/features/ratings/profile-panels';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import { useDayName } from '@/ui/days';
import { Panel, Stacks } from '@/ui/panel';
import { useReveal } from '@/ui/reveal';
import card from '@/ui/scorecard.module.css';
import { TrendChart } from '@/ui/trend-chart';

import { player } from './player';
import { useShownName } from './player-name';
import styles from './profile-page.module.css';
import { tagOf } from './tags';

export function ProfilePage({ playerId }: { playerId: string }): ReactNode {
  const t = useTranslations('profile');
  const nameOf = useDayName();
  const shown = useShownName();
  const wordsFor = useProblemWords();
  const ownId = useStore(player)?.id;
  const [pages, setPages] = useState<Day[]>([]);
  const [turns, setTurns] = useState(0);
  const query = useQuery('player.profile', { playerId, before: pages.at(-1) });
  const { data: profile, problem } = query;
  const ratings = useQuery('rating.history', { playerId }).data;
  const handicap = useQuery('medal.handicap', { playerId }).data;
  const top = useReveal<HTMLTableSectionElement>(profile && turns);
  const turnTo = (next: Day[]): void => {
    setPages(next);
    setTurns(turns + 1);
  };
  if (isRefused(problem)) return <DeadEnd title={t('unknown')} lead={wordsFor('unknown-player')} />;
  if (!profile) {
    return (
      <PageFrame wide title={t('title')}>
        <QueryNote {...query} />
      </PageFrame>
    );
  }

  const { id, name, since, streak, levels, rounds, before } = profile;
  const figures = {
    streak: streak.current,
    longest: streak.longest,
    holes: levels.reduce((sum, { played }) => sum + played, 0),
    perfects: levels.reduce((sum, { perfects }) => sum + perfects, 0),
  };
  return (
    <PageFrame
      wide
      kicker={t('since', { tag: tagOf(id), day: nameOf(since, 'date') })}
      title={<bdi translate="no">{shown(name)}</bdi>}
      controls={
        <>
          <ButtonLink href={`/replays?player=${id}`} look="bare" icon="play">
            {t('replays')}
          </ButtonLink>
          {id === ownId ? (
            <ButtonLink href="/account" look="bare" icon="pencil">
              {t('account')}
            </ButtonLink>
          ) : (
            <>
              <ChallengeButton inviteeId={id} />
              <ReportButton of={{ playerId: id, name }} />
            </>
          )}
        </>
      }
    >
      <dl className={clsx('paper', styles.figures)}>
        {(['streak', 'longest', 'holes', 'perfects'] as const).map((figure) => (
          <div key={figure}>
            <dt className="label">{t(`figure.${figure}`)}</dt>
            <dd className="display">{figures[figure]}</dd>
          </div>
        ))}
      </dl>
      {ratings && handicap && (
        <Stacks
          even
          main={<RatingPanel history={ratings} />}
          side={<HandicapPanel {...handicap} />}
        />
      )}
      <Stacks
        main={
          <>
            {ratings && ratings.past.length > 0 && <PastRaces history={ratings} />}
            <Panel flush title={t('history')}>
              {rounds.length > 0 ? (
                <div className={card.fitted}>
                  <History rounds={rounds} top={top} />
                </div>
              ) : (
                <p className={styles.empty}>{t('empty')}</p>
              )}
            </Panel>
            {(pages.length > 0 || before) && (
              <div className={styles.pages}>
                <Button
                  icon="left"
                  disabled={pages.length === 0}
                  onClick={() => turnTo(pages.slice(0, -1))}
                >
                  {t('later')}
                </Button>
                <Button
                  icon="right"
                  disabled={!before}
                  onClick={() => before && turnTo([...pages, before])}
                >
                  {t('earlier')}
                </Button>
              </div>
            )}
          </>
        }
        side={
          rounds.length > 0 && (
            <>
              <FormChart rounds={rounds} />
              <LevelChart levels={levels} />
            </>
          )
        }
      />
    </PageFrame>
  );
}

/** Sends a player a challenge on terms like a rated race's. */
function ChallengeButton({ inviteeId }: { inviteeId: string }): ReactNode {
  const t = useTranslations('profile');
  const terms = { level: 'medium', format: 'stroke', undo: false, inviteeId } as const;
  return (
    <CreateButton
      look="primary"
      icon="ghost"
      make={async (api) => `/challenge/${(await api.challenge.create.mutate(terms)).id}`}
    >
      {t('challenge')}
    </CreateButton>
  );
}

function History({
  rounds,
  top,
}: Pick<ProfileView, 'rounds'> & { top: Ref<HTMLTableSectionElement> }): ReactNode {
  const t = useTranslations();
  const nameOf = useDayName();
  return (
    <table className={clsx(card.scorecard, styles.history)}>
      <thead ref={top} className="band">
        <tr>
          <th scope="col">{t('profile.day')}</th>
          <HoleHeads />
          <th scope="col" className={card.total}>
            {t('roundCard.total')}
          </th>
        </tr>
      </thead>
      <tbody>
        {rounds.map(({ day, card: results }) => (
          <tr key={day}>
            <th scope="row">
              <Link href={roundHref(day)} prefetch={false}>
                {nameOf(day, 'short')}
              </Link>
            </th>
            {results.map((result, index) => (
              <HoleScore key={index} result={result} perfect={result?.perfect} />
            ))}
            <td className={card.total}>
              {formatScore(totalsOf(results.filter((result) => result !== null)).score)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Strokes off perfect for each hole, round by round. It compares rounds of any length. */
function FormChart({ rounds }: Pick<ProfileView, 'rounds'>): ReactNode {
  const t = useTranslations('profile.form');
  const format = useFormatter();
  const nameOf = useDayName();
  const values = rounds.toReversed().map(({ day, card }) => {
    const { holes, score, perfect } = totalsOf(card.filter((result) => result !== null));
    return { day: nameOf(day, 'short'), off: (score - perfect) / holes };
  });
  const worst = Math.ceil(Math.max(4, ...values.map(({ off }) => off)) / 2) * 2;
  const points = values.map(({ day, off }) => ({
    value: off,
    label: `${day}: ${format.number(off, { maximumFractionDigits: 1 })}`,
  }));
  return (
    <Panel title={t('title')}>
      <TrendChart points={points} top={0} bottom={worst} />
      <p className={styles.note}>{t('note', { count: values.length })}</p>
    </Panel>
  );
}

function LevelChart({ levels }: Pick<ProfileView, 'levels'>): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t('profile.levels.title')}>
      {levels.map(({ level, played, cleared, perfects }) => (
        <div key={level} className={styles.level}>
          <b>{t(`level.name.${level}`)}</b>{' '}
          <span className={styles.note}>
            {t('profile.levels.record', { played, cleared, perfects })}
          </span>
          <span className={styles.bar}>
            <i style={{ width: `${(100 * perfects) / (played || 1)}%` }} />
            <i style={{ width: `${(100 * (cleared - perfects)) / (played || 1)}%` }} />
          </span>
        </div>
      ))}
    </Panel>
  );
}
