import { RULES_OF_LEVEL } from '@under-par/engine';
import type { SeatView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PlayerName } from '@/features/players/player-name';
import { Score } from '@/features/table/score';
import { Icon } from '@/ui/icon';
import { LevelDots } from '@/ui/level-dots';
import { Track } from '@/ui/track';

import styles from './lanes.module.css';
import { TimeLeft } from './race-clock';
import type { RoomState } from './room-session';
import { laneOrder, standingOf } from './standings';

interface Props extends RoomState {
  /** The player's own table, which is ahead of what the server has told. A spectator has none. */
  readonly own?: { readonly left: number; readonly score: number } | undefined;
  /** Beside a table it shrinks to fit the screen. */
  readonly rail?: boolean;
}

/** The race's clock, and how far each racer has come. */
export function Lanes({ room, playerId, receivedAt, own, rail }: Props): ReactNode {
  const t = useTranslations();
  const level = room.race?.level ?? room.level;
  const seats = laneOrder(room.seats, playerId).map((seat) =>
    own && seat.playerId === playerId ? { ...seat, left: own.left } : seat,
  );
  const begun = seats.some((seat) => seat.left !== seats[0]?.left);
  const lastCall = seats.some((seat) => seat.place !== null);

  function statusOf(seat: SeatView): 'cleared' | 'resigned' | 'away' | undefined {
    if (seat.final) return seat.left === 0 ? 'cleared' : 'resigned';
    const online = room.members.some(
      (member) => member.playerId === seat.playerId && member.online,
    );
    return online || seat.playerId === playerId ? undefined : 'away';
  }

  return (
    <section
      className={clsx('paper', styles.lanes, rail && styles.rail)}
      aria-label={t('race.racers')}
    >
      <div className={styles.head}>
        <span className="label">{t('race.kicker', { level: t(`level.name.${level}`) })}</span>
        <LevelDots level={level} />
        <p className={styles.clock}>
          <TimeLeft room={room} receivedAt={receivedAt} /> <small>{t('race.timeLeft')}</small>
        </p>
        <p className="soft">{t(`rules.line.${RULES_OF_LEVEL[level]}`)}</p>
      </div>
      <div className={clsx('band', styles.band)}>
        <span className="label">{t(lastCall ? 'race.playForPlaces' : 'race.firstWins')}</span>
        <span className="label">{t('race.cardsLeft')}</span>
      </div>
      {/* It scrolls when the room is large, so a keyboard must be able to reach it. */}
      <ol className={styles.list} tabIndex={seats.length > 4 ? 0 : undefined} data-testid="lanes">
        {seats.map((seat) => {
          const isOwn = seat.playerId === playerId;
          const status = statusOf(seat);
          return (
            <li
              key={seat.playerId}
              className={clsx(styles.lane, isOwn && styles.own)}
              data-left={seat.left}
              data-status={status}
            >
              <span className={styles.place}>
                {begun ? t('race.ordinal', { place: standingOf(seat, seats) }) : '–'}
              </span>
              <span className={styles.who}>
                <PlayerName name={seat.name} own={isOwn} />
                {status && <small>{t(`race.lane.${status}`)}</small>}
              </span>
              <span className={styles.shortName} aria-hidden="true">
                {isOwn ? t('player.you') : <bdi>{shortName(seat, seats)}</bdi>}
              </span>
              <b className={styles.left}>
                {isOwn && own ? <Score score={own.score}>{seat.left}</Score> : seat.left}
              </b>
              <span className="spoken">{t('score.cardsLeft', { count: seat.left })}</span>
              <Track
                className={styles.track}
                left={seat.left}
                own={isOwn}
                away={status === 'away' || status === 'resigned'}
              />
            </li>
          );
        })}
      </ol>
      <p className={styles.foot}>
        <Icon name="hidden" />
        {t('race.hidden')}
      </p>
    </section>
  );
}

/** A name's last word, as in Heron for Brisk Heron, unless a rival's would be the same. */
function shortName(seat: SeatView, seats: readonly SeatView[]): string {
  const short = ({ name }: SeatView): string => name.slice(name.lastIndexOf(' ') + 1);
  return seats.some((other) => other !== seat && short(other) === short(seat))
    ? seat.name
    : short(seat);
}
