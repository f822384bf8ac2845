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
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import { useDayName } from '@/ui/days';
import { Panel, Stacks } from '@/ui/panel';
import { useReveal } from '@/ui/reveal';
import card from '@/ui/scorecard.module.css';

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
          {id === ownId && (
            <ButtonLink href="/account" look="bare" icon="pencil">
              {t('account')}
            </ButtonLink>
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
      <Stacks
        main={
          <>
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

const [WIDTH, HEIGHT, LEFT, MARGIN] = [288, 120, 26, 12];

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
  const y = (off: number): number => MARGIN + (off / worst) * (HEIGHT - 2 * MARGIN);
  const points = values.map(({ day, off }, index) => ({
    x: LEFT + ((index + 0.5) / values.length) * (WIDTH - LEFT),
    y: y(off),
    label: `${day}: ${format.number(off, { maximumFractionDigits: 1 })}`,
  }));
  return (
    <Panel title={t('title')}>
      <svg
        className={styles.form}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={points.map(({ label }) => label).join('; ')}
      >
        {[0, worst / 2, worst].map((off) => (
          <g key={off}>
            <text x={LEFT - 6} y={y(off) + 4}>
              {off}
            </text>
            <line x1={LEFT} x2={WIDTH} y1={y(off)} y2={y(off)} />
          </g>
        ))}
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
        {points.map(({ x, y, label }) => (
          <circle key={label} cx={x} cy={y} r={3.5}>
            <title>{label}</title>
          </circle>
        ))}
      </svg>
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
