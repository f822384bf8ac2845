import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { ButtonLink } from '@/ui/button';

import { Ending } from './ending';
import { Invite } from './invite';
import { MatchCard, Tally } from './match-card';
import { Members } from './members';
import { NextRaceBar, NextRaceSettings } from './next-race';
import { OwnResult, Places } from './places';
import styles from './results.module.css';
import type { RoomProps } from './room-session';
import layout from './room.module.css';

/** A finished race's places, the match and the evening so far, and the way to the next race. */
export function Results(props: RoomProps): ReactNode {
  const { room, playerId } = props;
  const t = useTranslations('room.results');
  const places = {
    rows: room.seats.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)),
    format: (room.race ?? room).format,
    perfect: room.race?.perfect ?? null,
    playerId,
  };
  return (
    <div className={layout.panels}>
      <div className={layout.stack}>
        <div className="paper">
          <OwnResult {...places} score={room.attempt?.score} />
          <Ending room={room} playerId={playerId} />
          <Places {...places} />
          <div className={styles.story}>
            <ButtonLink href={`/replays/race/${room.raceId ?? ''}`} prefetch={false} icon="chart">
              {t('story')}
            </ButtonLink>
          </div>
        </div>
        <MatchCard {...props} />
        <Tally {...props} />
      </div>
      <div className={layout.stack}>
        <Members {...props} />
        <div className="paper">
          <NextRaceSettings {...props} />
          <Invite {...props} />
        </div>
      </div>
      <NextRaceBar {...props} />
    </div>
  );
}
