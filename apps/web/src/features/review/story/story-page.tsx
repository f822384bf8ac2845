'use client';

import { COLUMN_CARDS, formatScore, PAR } from '@under-par/engine';
import { formatPlace, type StoryView } from '@under-par/protocol';
import type { Moment } from '@under-par/solver/review';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';

import { isRefused, useQuery } from '@/api/query';
import { player } from '@/features/players/player';
import { PlayerName, useShownName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';
import { isolate } from '@/ui/isolate';
import { ScoreMark } from '@/ui/score-mark';
import { Sentence } from '@/ui/sentence';
import { formatSeconds } from '@/ui/time';

import { useSolved, workers } from '../analysis/workers';
import slider from '../slider.module.css';
import { replayOfView } from '../subject';
import { Unavailable } from '../unavailable';
import { replayLink } from '../viewer/link';
import { fieldOf, type LaneShape, type Racer, shapeOf, ticksUpTo } from './story';
import styles from './story.module.css';

const STOPS = 200;

/** The story of a race: every racer on one time axis. */
export function StoryPage({ raceId }: { raceId: string }): ReactNode {
  const { data, problem } = useQuery('replay.story', { raceId });
  if (!data || isRefused(problem)) return <Unavailable problem={problem} />;
  return <Story {...data} />;
}

function Story(story: StoryView): ReactNode {
  const t = useTranslations('review');
  const tie = useTranslations('common')('tie');
  const me = useStore(player);
  const [stop, setStop] = useState<number>();
  const { racers, withdrawn } = story;
  const tagOf = tagsAmong([...racers, ...withdrawn]);
  const axisMs = Math.max(1000, ...racers.map(({ lastedMs }) => lastedMs));
  const atMs = stop === undefined ? undefined : (axisMs * stop) / STOPS;
  const time = formatSeconds((atMs ?? axisMs) / 1000);
  const [first, second] = racers;

  return (
    <PageFrame wide title={t('meta.story.title')} lead={t('story.lead')}>
      <section className={clsx('paper', styles.story)} aria-label={t('meta.story.title')}>
        <p className={styles.legend}>
          <span className={styles.lost} />
          {t('story.legend')}
        </p>
        <div className={styles.axis}>
          <p className={styles.clock} aria-hidden="true">
            {t('story.time')} <b>{time}</b>
          </p>
          <div className={styles.ticks} aria-hidden="true">
            {ticksUpTo(axisMs).map((tick) => (
              <span key={tick} style={{ left: `${(100 * tick) / axisMs}%` }}>
                {formatSeconds(tick / 1000)}
              </span>
            ))}
          </div>
          <input
            type="range"
            className={slider.slider}
            aria-label={t('story.time')}
            aria-valuetext={time}
            max={STOPS}
            value={stop ?? STOPS}
            onChange={({ target }) => setStop(target.valueAsNumber)}
          />
        </div>
        <ol data-testid="story">
          {fieldOf(story).map(({ racer, placing }) => {
            const { playerId, name } = racer;
            const title = (
              <>
                <span className="display">{placing ? formatPlace(placing, tie) : '–'}</span>
                <PlayerName name={name} own={playerId === me?.id} tag={tagOf(racer)} />
              </>
            );
            return 'id' in racer ? (
              <Lane key={playerId} racer={racer} axisMs={axisMs} atMs={atMs}>
                {title}
              </Lane>
            ) : (
              <li key={playerId} className={styles.lane}>
                <div className={clsx(styles.racer, styles.withdrawn)}>
                  {title}
                  <p>{t('story.withdrawn')}</p>
                </div>
              </li>
            );
          })}
        </ol>
      </section>
      {first && second && (
        <ButtonLink href={replayLink(first.id, { vs: second.id })} icon="swap" big>
          {t('story.compare')}
        </ButtonLink>
      )}
    </PageFrame>
  );
}

interface Props {
  readonly racer: Racer;
  /** Their place and name. */
  readonly children: ReactNode;
  /** How long the whole race lasted. */
  readonly axisMs: number;
  /** The moment that is being looked at, if one is. */
  readonly atMs: number | undefined;
}

/** One racer's cards left over time. */
function Lane({ racer, children, axisMs, atMs }: Props): ReactNode {
  const t = useTranslations('review');
  const { id, name, score, perfect, times, lastedMs } = racer;
  const shownName = useShownName();
  const { value: moments, failed } = useSolved(['story', id], () =>
    workers.background('story', replayOfView(racer)),
  );
  const shape = useMemo(() => moments && shapeOf(moments, lastedMs), [moments, lastedMs]);
  const moment = moments?.findLast(({ timeMs }) => timeMs <= (atMs ?? axisMs));
  const across = (ms: number): string => `${(100 * ms) / axisMs}%`;
  const link = replayLink(
    id,
    atMs === undefined ? {} : { view: 'whole', step: times.filter((ms) => ms <= atMs).length },
  );

  return (
    <li className={styles.lane}>
      <div className={styles.racer}>
        {children}
        <ScoreMark score={score} perfect={score === perfect} />
        <ButtonLink href={link} look="bare" icon="play" iconOnly>
          <Sentence>{t('watch', { name: isolate(shownName(name)) })}</Sentence>
        </ButtonLink>
        <p>
          {shape && moment ? (
            <RacerSummary
              racer={racer}
              moment={moment}
              isLast={moment === moments?.at(-1)}
              shape={shape}
            />
          ) : (
            t(failed ? 'failed.lead' : 'working')
          )}
        </p>
      </div>
      <div className={styles.plot} aria-hidden="true">
        <span className={styles.scale}>
          <span>{COLUMN_CARDS}</span>
          <span>0</span>
        </span>
        {shape?.lost.map(({ from, to }) => (
          <span
            key={from}
            className={styles.lost}
            data-testid="lost"
            style={{ left: across(from), width: across(to - from) }}
          />
        ))}
        <svg viewBox={`0 0 ${axisMs} ${COLUMN_CARDS}`} preserveAspectRatio="none">
          <path d={shape?.path} />
        </svg>
        {atMs !== undefined && <span className={styles.cursor} style={{ left: across(atMs) }} />}
      </div>
    </li>
  );
}

/** How a racer stood at a moment, and how their race went as a whole. */
function RacerSummary(props: {
  racer: Racer;
  moment: Moment;
  isLast: boolean;
  shape: LaneShape;
}): string {
  const { racer, moment, isLast, shape } = props;
  const t = useTranslations('review.story');
  if (racer.actions === '') return t('idle');
  const time = formatSeconds(Math.max(1, Math.ceil(shape.lostMs / 1000)));
  return [
    t('state', { left: moment.left, lost: String(moment.lost) }),
    isLast &&
      moment.left > Math.max(racer.score, PAR) &&
      t('wentBack', { score: formatScore(racer.score) }),
    shape.lost.length > 0 ? t('astray', { time }) : t('sound'),
  ]
    .filter(Boolean)
    .join(' ');
}
