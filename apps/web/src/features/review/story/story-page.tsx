'use client';

import { formatPlace, type StoryView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { isRefused, useQuery } from '@/api/query';
import { player } from '@/features/players/player';
import { PlayerName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';
import { formatSeconds } from '@/ui/time';

import slider from '../slider.module.css';
import { Unavailable } from '../unavailable';
import { replayLink } from '../viewer/link';
import { fieldOf } from './field';
import { Lane } from './lane';
import { ticksUpTo } from './lane-shape';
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
        <ButtonLink href={replayLink(first.id, { vs: second.id })} prefetch={false} icon="swap" big>
          {t('story.compare')}
        </ButtonLink>
      )}
    </PageFrame>
  );
}
