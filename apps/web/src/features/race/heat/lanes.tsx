import { formatScore } from '@under-par/engine';
import type { Progress } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';

import { Store, useStore } from '@/state/store';
import { Icon } from '@/ui/icon';
import { LevelDots } from '@/ui/level-dots';
import { useSeconds } from '@/ui/time';

import { type Heat, labelsOf, laneOrder, leadersOf, standingOf } from './heat';
import { ghostLanes, inOrderOfPlace } from './lane-places';
import { LaneRow } from './lane-row';
import styles from './lanes.module.css';
import { RaceClock } from './race-clock';

interface Props {
  readonly heat: Heat;
  /** The player's own table, which is ahead of what the server has told. A spectator has none. */
  readonly own?: { readonly left: number; readonly best: number; readonly score: number };
  /** Beside a table it shrinks to fit the screen. */
  readonly rail?: boolean;
}

/** More lanes than this are a crowd: a large screen packs them, and a small one shows this many. */
const ROOMY = 4;

const noProgress = new Store<readonly Progress[]>([]);

/** The race's clock, and how far each racer has come. */
export function Lanes({ heat, own, rail }: Props): ReactNode {
  const t = useTranslations();
  const { format, level, perfect } = heat;
  const crowd = heat.lanes.length + heat.ghosts.length > ROOMY;
  const lastCall =
    heat.lanes.some((lane) => lane.place !== null) && heat.lanes.some((lane) => !lane.final);
  return (
    <section
      className={clsx('paper', styles.lanes, rail && styles.rail, crowd && styles.crowd)}
      aria-label={t('room.racers')}
    >
      <div className={styles.head}>
        <span className="label">
          {t(`room.kind.${heat.kind}`)}
          {level && ` · ${t(`level.name.${level}`)}`}
        </span>
        {level && <LevelDots level={level} />}
        <p className={styles.clock}>
          <RaceClock {...heat} /> {heat.endsAt !== null && <small>{t('room.timeLeft')}</small>}
        </p>
        <p className="soft">
          {t(`rules.line.${heat.rules}`)}{' '}
          {perfect !== null && t('room.perfectIs', { perfect: formatScore(perfect) })}
        </p>
      </div>
      <div className={clsx('band', styles.band)}>
        <span className="label">{t(lastCall ? 'room.playForPlaces' : `room.aim.${format}`)}</span>
        <span className="label">{t('room.cardsLeft')}</span>
      </div>
      {/* It scrolls in a low window, so a keyboard must be able to reach it. */}
      <ol className={styles.list} tabIndex={0} data-testid="lanes">
        <Rows heat={heat} own={own} />
      </ol>
      <p className={styles.foot}>
        <Icon name="hidden" />
        {t(`room.foot.${heat.kind}`)}
      </p>
    </section>
  );
}

/** All that is drawn again when a rival moves. */
function Rows({ heat, own }: Pick<Props, 'heat' | 'own'>): ReactNode {
  const { playerId, format } = heat;
  const progress = useStore(heat.progress ?? noProgress);
  const ghostTime = useGhostTime(heat);
  const labels = useMemo(() => labelsOf(heat), [heat]);
  const seated = [
    ...laneOrder(heat.lanes, playerId).map((lane) => {
      const told = progress.find((report) => report.playerId === lane.playerId) ?? lane;
      const { left, best } = own && lane.playerId === playerId ? own : told;
      return { ...lane, left, best, seq: told.seq };
    }),
    ...ghostLanes(heat.ghosts, format, ghostTime),
  ];
  // Rows that change places would draw a racer's eye from the cards.
  const isRacer = heat.lanes.some((lane) => lane.playerId === playerId);
  const lanes = isRacer ? seated : inOrderOfPlace(seated, format);
  const begun = lanes.some((lane) => standingOf(lane, lanes, format) > 1);
  const leaders = leadersOf(lanes.slice(1), ROOMY - 1);

  return lanes.map((lane, index) => (
    <LaneRow
      key={lane.playerId}
      {...lane}
      format={format}
      own={lane.playerId === playerId}
      score={lane.playerId === playerId ? own?.score : undefined}
      standing={begun ? standingOf(lane, lanes, format) : undefined}
      shortName={labels.get(lane.playerId)?.shortName ?? lane.name}
      tag={labels.get(lane.playerId)?.tag}
      spare={index > 0 && !leaders.includes(lane)}
    />
  ));
}

/** The time of the last step that any ghost has taken, so that lanes render only when one moves. */
function useGhostTime({ ghosts, goAt }: Heat): number {
  return useSeconds(() => {
    const timeMs = performance.now() - goAt;
    return Math.max(
      -1,
      ...ghosts.map(({ pace }) => pace.findLast(([at]) => at <= timeMs)?.[0] ?? -1),
    );
  });
}
