import { formatScore } from '@under-par/engine';
import type { Progress } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';

import { Store, useStore } from '@/state/store';
import { Icon } from '@/ui/icon';
import { LevelDots } from '@/ui/level-dots';
import { useSeconds } from '@/ui/time';

import { LaneRow } from './lane-row';
import styles from './lanes.module.css';
import { RaceClock } from './race-clock';
import {
  ghostLanes,
  inOrderOfPlace,
  labelsOf,
  laneOrder,
  leadersOf,
  standingOf,
  type TimedGame,
} from './timed-game';

interface Props {
  readonly game: TimedGame;
  /** The player's own table, which is ahead of the server's counts. A spectator has none. */
  readonly own?: { readonly left: number; readonly best: number; readonly score: number };
  /** Whether the lanes stand beside a table, and so must shrink to fit the screen. */
  readonly rail?: boolean;
}

/** With more lanes than this, a large screen packs them tighter, and a small one shows this many. */
const ROOMY = 4;

const noProgress = new Store<readonly Progress[]>([]);

/** The race's clock, and how far each racer has come. */
export function Lanes({ game, own, rail }: Props): ReactNode {
  const t = useTranslations();
  const { format, level, perfect } = game;
  const crowd = game.lanes.length + game.ghosts.length > ROOMY;
  const lastCall =
    game.lanes.some((lane) => lane.place !== null) && game.lanes.some((lane) => !lane.final);
  return (
    <section
      className={clsx('paper', styles.lanes, rail && styles.rail, crowd && styles.crowd)}
      aria-label={t('room.racers')}
    >
      <div className={styles.head}>
        <span className="label">
          {t(`room.kind.${game.kind}`)}
          {level && ` · ${t(`level.name.${level}`)}`}
        </span>
        {level && <LevelDots level={level} />}
        <p className={styles.clock}>
          <RaceClock {...game} /> {game.endsAt !== null && <small>{t('room.timeLeft')}</small>}
        </p>
        <p className="soft">
          {t(`rules.line.${game.rules}`)}{' '}
          {perfect !== null && t('room.perfectIs', { perfect: formatScore(perfect) })}
        </p>
      </div>
      <div className={clsx('band', styles.band)}>
        <span className="label">{t(lastCall ? 'room.playForPlaces' : `room.aim.${format}`)}</span>
        <span className="label">{t('room.cardsLeft')}</span>
      </div>
      {/* It scrolls in a low window, so a keyboard must be able to reach it. */}
      <ol className={styles.list} tabIndex={0} data-testid="lanes">
        <Rows game={game} own={own} />
      </ol>
      <p className={styles.foot}>
        <Icon name="hidden" />
        {t(`room.foot.${game.kind}`)}
      </p>
    </section>
  );
}

/** The only part of the page that renders again when a rival moves. */
function Rows({ game, own }: Pick<Props, 'game' | 'own'>): ReactNode {
  const { playerId, format } = game;
  const progress = useStore(game.progress ?? noProgress);
  const ghostTime = useGhostTime(game);
  const labels = useMemo(() => labelsOf(game), [game]);
  const seated = [
    ...laneOrder(game.lanes, playerId).map((lane) => {
      const told = progress.find((report) => report.playerId === lane.playerId) ?? lane;
      const { left, best } = own && lane.playerId === playerId ? own : told;
      return { ...lane, left, best, seq: told.seq };
    }),
    ...ghostLanes(game.ghosts, format, ghostTime),
  ];
  // Rows that change places would draw a racer's eye from the cards.
  const isRacer = game.lanes.some((lane) => lane.playerId === playerId);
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
      hiddenIfSmall={index > 0 && !leaders.includes(lane)}
    />
  ));
}

/** The time of the last step that any ghost has taken, so that lanes render only when one moves. */
function useGhostTime({ ghosts, goAt }: TimedGame): number {
  return useSeconds(() => {
    const timeMs = performance.now() - goAt;
    return Math.max(
      -1,
      ...ghosts.map(({ pace }) => pace.findLast(([at]) => at <= timeMs)?.[0] ?? -1),
    );
  });
}
