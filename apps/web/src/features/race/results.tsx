import { formatScore, PAR } from '@under-par/engine';
import type { SeatView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PlayerName } from '@/features/players/player-name';
import { PageFrame } from '@/features/shell/page-frame';
import { Score } from '@/features/table/score';
import { Circled } from '@/ui/circled';
import { ScoreMark } from '@/ui/score-mark';
import { formatSeconds } from '@/ui/time';

import { Invite } from './invite';
import { Members } from './members';
import { NextRaceBar, NextRaceSettings } from './next-race';
import styles from './results.module.css';
import type { RoomProps } from './room-props';
import layout from './room.module.css';
import { sharesPlace } from './standings';

/** A finished race's scorecard, and the way to the next. */
export function Results(props: RoomProps): ReactNode {
  const { room, playerId } = props;
  const t = useTranslations();
  const seats = room.seats.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const own = seats.find((seat) => seat.playerId === playerId);
  const [first] = seats;
  const perfect = room.race?.perfect ?? PAR;
  const placeOf = (seat: SeatView): string =>
    t(sharesPlace(seat, seats) ? 'race.tiedPlace' : 'race.soloPlace', { place: seat.place ?? 0 });

  function headline(): string {
    if (!first || sharesPlace(first, seats)) return t('race.results.tie');
    if (seats.length === 1)
      return t(first.left === 0 ? 'race.results.cleared' : 'race.results.over');
    // The marks keep a right-to-left name from turning the sentence around.
    return first === own
      ? t('race.results.youWin')
      : t('race.results.wins', { name: `\u2068${first.name}\u2069` });
  }

  const lead = room.race
    ? t('race.results.lead', {
        number: room.race.number,
        level: t(`level.name.${room.race.level}`),
        perfect: formatScore(perfect),
      })
    : undefined;

  return (
    <PageFrame title={headline()} lead={lead} wide>
      <div className={layout.panels}>
        <div className={styles.card}>
          <div className="paper">
            {own && (
              <div
                className={styles.summary}
                data-testid={own.left === 0 ? 'result' : undefined}
                role="status"
              >
                <Circled twice={own.best === perfect}>
                  <Score score={room.attempt?.score ?? own.best}>{formatScore(own.best)}</Score>
                </Circled>
                <div>
                  <h2>
                    {t('race.results.yourPlace', { place: own.place ?? 0, all: seats.length })}
                  </h2>
                  <p>
                    {own.left === 0
                      ? t('race.results.clearedIn', { time: formatSeconds(own.timeMs / 1000) })
                      : t('race.results.bestLeft', { count: own.best })}
                  </p>
                  <p className="soft">{t('score.offPerfect', { strokes: own.best - perfect })}</p>
                </div>
              </div>
            )}
            <table className={styles.places} data-testid="places">
              <thead className="band">
                <tr>
                  {(['place', 'racer', 'time', 'score'] as const).map((column) => (
                    <th key={column} scope="col" className="label">
                      {t(`race.results.columns.${column}`)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {seats.map((seat) => (
                  <tr key={seat.playerId} className={clsx(seat === own && styles.own)}>
                    <td>{placeOf(seat)}</td>
                    <th scope="row">
                      <PlayerName name={seat.name} own={seat === own} />
                    </th>
                    <td>{seat.timeMs > 0 ? formatSeconds(seat.timeMs / 1000) : '–'}</td>
                    <td>
                      <ScoreMark score={seat.best} perfect={seat.best === perfect} />
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
            <p className={styles.rule}>{t('race.results.rule')}</p>
          </div>
          <div className="paper">
            <Invite {...props} />
          </div>
        </div>
        <div className="paper">
          <NextRaceSettings {...props} />
          <Members {...props} />
        </div>
        <NextRaceBar {...props} />
      </div>
    </PageFrame>
  );
}
