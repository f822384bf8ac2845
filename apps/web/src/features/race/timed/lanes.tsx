import { formatScore, PAR } from '@under-par/engine';
import { type Exit, FORMAT_RULES, type Progress, type RaceFormat } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useMemo } from 'react';

import { useShownName } from '@/features/players/player-name';
import { Score } from '@/features/table/score';
import { Store, useStore } from '@/state/store';
import { Icon } from '@/ui/icon';
import { LevelDots } from '@/ui/level-dots';
import { formatSeconds, useSeconds } from '@/ui/time';
import { Track } from '@/ui/track';

import { botName, MarkedName } from '../names';
import styles from './lanes.module.css';
import {
  ghostLanes,
  inOrderOfPlace,
  labelsOf,
  type Lane,
  laneOrder,
  leadersOf,
  standingOf,
  type TimedGame,
  type Timing,
} from './timed-game';

interface LanesProps {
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
export function Lanes({ game, own, rail }: LanesProps): ReactNode {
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
          {game.name ?? t(`room.kind.${game.kind}`)}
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
function Rows({ game, own }: Pick<LanesProps, 'game' | 'own'>): ReactNode {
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
      undo={game.undo}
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

/** Only plain values, so that one racer's move draws no other row again. */
interface LaneRowProps extends Lane {
  readonly format: RaceFormat;
  readonly undo: boolean;
  readonly own: boolean;
  /** The score on the player's own table. Other lanes have none. */
  readonly score: number | undefined;
  /** None while everyone is level. */
  readonly standing: number | undefined;
  readonly shortName: string;
  readonly tag: string | undefined;
  /** Whether a small screen leaves this lane out. */
  readonly hiddenIfSmall: boolean;
}

const LaneRow = memo(function LaneRow(lane: LaneRowProps) {
  const { kind, left, format, own, score, standing, tag } = lane;
  const t = useTranslations();
  const shown = useShownName();
  const shortName = kind === 'bot' ? botName(lane.name) : shown(lane.shortName);
  const status = statusOf(lane);
  const place = standing && t('room.ordinal', { place: standing });
  const asScore = lane.best <= PAR || FORMAT_RULES[format].writesBestAs === 'score';
  const best = t('room.lane.best', { best: asScore ? formatScore(lane.best) : lane.best });
  const notes = [kind === 'ghost' && t('room.ghost'), best, status && t(`room.lane.${status}`)];
  return (
    <li
      className={clsx(styles.lane, own && styles.own, lane.hiddenIfSmall && styles.hiddenIfSmall)}
      data-left={left}
      data-seq={lane.seq}
      data-status={status}
    >
      <span className={styles.place}>{place ?? '–'}</span>
      <span className={styles.who}>
        <MarkedName name={lane.name} bot={kind === 'bot'} own={own} tag={tag} />
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      <span className={styles.shortName} aria-hidden="true">
        {kind !== 'person' && <Icon name={kind} size={13} />}
        <bdi translate={own ? undefined : 'no'}>{own ? t('player.you') : shortName}</bdi>
        {!own && tag && <small>{tag.slice(0, 3)}</small>}
      </span>
      <b className={styles.left}>
        {score === undefined ? left : <Score score={score}>{left}</Score>}
      </b>
      <span className="spoken">{t('score.cardsLeft', { count: left })}</span>
      <span className={styles.shortBest} aria-hidden="true">
        {own && place && <span>{place} · </span>}
        {best}
      </span>
      <Track
        className={styles.track}
        left={left}
        own={own}
        away={status === 'away' || status === 'resigned' || Boolean(lane.exit)}
      />
    </li>
  );
});

function statusOf(
  lane: LaneRowProps,
): 'cleared' | 'finished' | 'signed' | 'resigned' | 'away' | Exit | undefined {
  if (!lane.final) return lane.away ? 'away' : undefined;
  if (lane.exit) return lane.exit;
  if (!lane.undo) return lane.best <= PAR ? 'cleared' : 'finished';
  if (FORMAT_RULES[lane.format].stopsBy === 'sign') return 'signed';
  return lane.best <= PAR ? 'cleared' : 'resigned';
}

/** The time that is left, or in practice the time taken. It stands still until "go". */
export function RaceClock({ goAt, endsAt, stoppedAt }: Timing): ReactNode {
  const seconds = useSeconds(() => {
    const now = Math.max(goAt, stoppedAt ?? performance.now());
    return endsAt === null
      ? Math.floor((now - goAt) / 1000)
      : Math.ceil(Math.round(endsAt - now) / 1000);
  });
  return <span role="timer">{formatSeconds(seconds)}</span>;
}
