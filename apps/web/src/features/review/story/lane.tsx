import { COLUMN_CARDS, formatScore, PAR } from '@under-par/engine';
import type { Moment } from '@under-par/solver/review';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';

import { useShownName } from '@/features/players/player-name';
import { ButtonLink } from '@/ui/button';
import { isolate } from '@/ui/isolate';
import { ScoreMark } from '@/ui/score-mark';
import { Sentence } from '@/ui/sentence';
import { formatSeconds } from '@/ui/time';

import { useSolved, workers } from '../analysis/workers';
import { replayOfView } from '../subject';
import { replayLink } from '../viewer/link';
import type { Racer } from './field';
import { type LaneShape, shapeOf } from './lane-shape';
import styles from './story.module.css';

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
export function Lane({ racer, children, axisMs, atMs }: Props): ReactNode {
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
        <ButtonLink href={link} prefetch={false} look="bare" icon="play" iconOnly>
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
