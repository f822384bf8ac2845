import { formatScore } from '@under-par/engine';
import type { RatingHistory } from '@under-par/protocol';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Button } from '@/ui/button';
import { LinkList } from '@/ui/link-list';
import { Panel } from '@/ui/panel';
import { TrendChart } from '@/ui/trend-chart';

import { changeText, RatingFigure } from './figures';
import styles from './ratings.module.css';

const LISTED_AT_ONCE = 5;
/** The chart's lines are multiples of this. */
const STEP = 50;

/** A player's rating, and how it got there. */
export function RatingPanel({ history }: { history: RatingHistory }): ReactNode {
  const t = useTranslations('rating');
  const steps = history.past
    .toReversed()
    .flatMap(({ rating, change }) => (rating === null ? [] : { rating, change }));
  const [first] = steps;
  const values = first ? [first.rating - first.change, ...steps.map(({ rating }) => rating)] : [];
  return (
    <Panel title={t('name')}>
      <p className={clsx('display', styles.figure)} data-testid="rating">
        <RatingFigure {...history} />
      </p>
      {first && (
        <TrendChart
          points={values.map((value) => ({ value, label: String(value) }))}
          top={STEP * (Math.floor(Math.max(...values) / STEP) + 1)}
          bottom={STEP * Math.floor(Math.min(...values) / STEP)}
        />
      )}
      <p className="soft">{t('count', { races: history.races })}</p>
    </Panel>
  );
}

export function PastRaces({ history: { past } }: { history: RatingHistory }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const [listed, setListed] = useState(LISTED_AT_ONCE);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const items = past.slice(0, listed).map((race) => ({
    href: `/replays/race/${race.raceId}`,
    title: t('rating.place', { place: race.place ?? race.racers, all: race.racers }),
    detail: t('rating.detail', {
      score: formatScore(race.score),
      time: format.dateTime(new Date(race.endedAt), {
        dateStyle: 'medium',
        timeStyle: 'short',
        timeZone,
      }),
    }),
    news:
      race.refund > 0
        ? t('rating.refunded', { change: changeText(race.change), refund: race.refund })
        : changeText(race.change),
  }));
  return (
    <Panel flush title={t('rating.past')}>
      <LinkList items={items} />
      {listed < past.length && (
        <div className={styles.more}>
          <Button look="bare" icon="down" onClick={() => setListed(listed + 2 * LISTED_AT_ONCE)}>
            {t('rating.more')}
          </Button>
        </div>
      )}
    </Panel>
  );
}
