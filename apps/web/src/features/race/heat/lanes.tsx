import { formatScore, PAR } from '@under-par/engine';
import type { Format } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Score } from '@/features/table/score';
import { Icon } from '@/ui/icon';
import { LevelDots } from '@/ui/level-dots';
import { useSeconds } from '@/ui/time';
import { Track } from '@/ui/track';

import { RacerName } from '../racer-name';
import { ghostLane, type Heat, type Lane, laneOrder, standingOf } from './heat';
import styles from './lanes.module.css';
import { RaceClock } from './race-clock';

interface Props {
  readonly heat: Heat;
  /** The player's own table, which is ahead of what the server has told. A spectator has none. */
  readonly own?: { readonly left: number; readonly best: number; readonly score: number };
  /** Beside a table it shrinks to fit the screen. */
  readonly rail?: boolean;
}

/** The race's clock, and how far each racer has come. */
export function Lanes({ heat, own, rail }: Props): ReactNode {
  const t = useTranslations();
  const { playerId, format, level, perfect } = heat;
  const ghostTime = useGhostTime(heat);
  const lanes = [
    ...laneOrder(heat.lanes, playerId).map((lane) =>
      own && lane.playerId === playerId ? { ...lane, left: own.left, best: own.best } : lane,
    ),
    ...heat.ghosts.map((ghost) => ghostLane(ghost, ghostTime)),
  ];
  const begun = lanes.some((lane) => standingOf(lane, lanes, format) > 1);
  const lastCall = lanes.some((lane) => lane.place !== null);
  const named = lanes.map((lane) => ({ ...lane, bot: lane.kind === 'bot' }));
  const people = named.filter((lane) => lane.kind === 'person');

  return (
    <section
      className={clsx('paper', styles.lanes, rail && styles.rail)}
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
      {/* It scrolls when the room is large, so a keyboard must be able to reach it. */}
      <ol className={styles.list} tabIndex={lanes.length > 3 ? 0 : undefined} data-testid="lanes">
        {named.map((lane) => {
          const isOwn = lane.playerId === playerId;
          const status = statusOf(lane, format);
          const best = lane.best <= PAR || format === 'stroke' ? formatScore(lane.best) : lane.best;
          const notes = [
            lane.kind === 'ghost' && t('room.ghost'),
            t('room.lane.best', { best }),
            status && t(`room.lane.${status}`),
          ];
          return (
            <li
              key={lane.playerId}
              className={clsx(styles.lane, isOwn && styles.own)}
              data-left={lane.left}
              data-best={lane.best}
              data-status={status}
            >
              <span className={styles.place}>
                {begun ? t('room.ordinal', { place: standingOf(lane, lanes, format) }) : '–'}
              </span>
              <span className={styles.who}>
                <RacerName
                  racer={lane}
                  among={lane.kind === 'person' ? people : []}
                  playerId={playerId}
                />
                <small>{notes.filter(Boolean).join(' · ')}</small>
              </span>
              <span className={styles.shortName} aria-hidden="true">
                {lane.kind !== 'person' && <Icon name={lane.kind} size={13} />}
                {isOwn ? t('player.you') : <bdi>{shortName(lane, lanes)}</bdi>}
              </span>
              <b className={styles.left}>
                {isOwn && own ? <Score score={own.score}>{lane.left}</Score> : lane.left}
              </b>
              <span className="spoken">{t('score.cardsLeft', { count: lane.left })}</span>
              <span className={styles.shortBest} aria-hidden="true">
                {t('room.lane.best', { best })}
              </span>
              <Track
                className={styles.track}
                left={lane.left}
                own={isOwn}
                away={status === 'away' || status === 'resigned'}
              />
            </li>
          );
        })}
      </ol>
      <p className={styles.foot}>
        <Icon name="hidden" />
        {t(`room.foot.${heat.kind}`)}
      </p>
    </section>
  );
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

function statusOf(
  lane: Lane,
  format: Format,
): 'cleared' | 'signed' | 'resigned' | 'away' | undefined {
  if (!lane.final) return lane.away ? 'away' : undefined;
  if (format === 'stroke') return 'signed';
  return lane.best <= PAR ? 'cleared' : 'resigned';
}

/** A name's last word, as in Heron for Brisk Heron, unless a rival's would be the same. */
function shortName(lane: Lane, lanes: readonly Lane[]): string {
  const short = ({ name }: Lane): string => name.slice(name.lastIndexOf(' ') + 1);
  const clashes = lanes.some((other) => other.name !== lane.name && short(other) === short(lane));
  return clashes || /^\d+$/.test(short(lane)) ? lane.name : short(lane);
}
