import { COLUMN_CARDS } from '@under-par/engine';
import type { StoryView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';

import { PlayerName } from '@/features/players/player-name';
import { ButtonLink } from '@/ui/button';
import { isolate } from '@/ui/isolate';
import { ScoreMark } from '@/ui/score-mark';
import { formatSeconds } from '@/ui/time';

import { analysts } from '../analysis/analysts';
import { useSolved } from '../analysis/solved';
import { replayLink } from '../board/link';
import { replayOfView } from '../subject';
import { shapeOf } from './lane-shape';
import styles from './story.module.css';

interface Props {
  readonly racer: StoryView['racers'][number];
  readonly own: boolean;
  readonly tag: string | undefined;
  /** How long the whole race lasted. */
  readonly axisMs: number;
  /** The moment that is being looked at, if one is. */
  readonly atMs: number | undefined;
}

/** One racer's cards left over time. */
export function Lane({ racer, own, tag, axisMs, atMs }: Props): ReactNode {
  const t = useTranslations('review');
  const { id, name, place, score, perfect, lastedMs } = racer;
  const { value: moments, failed } = useSolved(['story', id], () =>
    analysts.patient('story', replayOfView(racer)),
  );
  const shape = useMemo(() => moments && shapeOf(moments, lastedMs), [moments, lastedMs]);
  const moment = moments?.findLast(({ timeMs }) => timeMs <= (atMs ?? axisMs));
  const across = (ms: number): string => `${(100 * ms) / axisMs}%`;
  const link = replayLink(id, atMs === undefined ? {} : { view: 'whole', step: moment?.step });

  return (
    <li className={styles.lane}>
      <div className={styles.racer}>
        <span className="display">{place}</span>
        <PlayerName name={name} own={own} tag={tag} />
        <ScoreMark score={score} perfect={score === perfect} />
        <ButtonLink href={link} prefetch={false} look="bare" icon="play" iconOnly>
          {t('watch', { name: isolate(name) })}
        </ButtonLink>
        <p>
          {shape && moment
            ? `${t('story.state', { left: moment.left, lost: String(moment.lost) })} ${
                shape.lost.length > 0
                  ? t('story.astray', { time: formatSeconds(Math.ceil(shape.lostMs / 1000)) })
                  : t('story.sound')
              }`
            : t(failed ? 'failed.lead' : 'working')}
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
