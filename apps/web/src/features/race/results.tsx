import type { Exit, RoomView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { ButtonLink } from '@/ui/button';
import { Sentence } from '@/ui/sentence';

import { Invite } from './invite';
import { MatchCard, Tally } from './match-card';
import { Members } from './members';
import { useNamesIn } from './names';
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

const EXITS: readonly Exit[] = ['idle', 'absent', 'ended', 'left', 'removed'];

/** Why a race ended when it did, and why anyone's attempt was ended for them. */
function Ending({ room, playerId }: { room: RoomView; playerId: string }): ReactNode {
  const t = useTranslations('room');
  const namesIn = useNamesIn();
  const { seats, race } = room;
  const ownExit = seats.find((seat) => seat.playerId === playerId)?.exit;
  const others = EXITS.map((exit) => {
    const some = seats.filter((seat) => seat.exit === exit && seat.playerId !== playerId);
    return (
      some.length > 0 && t(`exit.${exit}`, { names: namesIn(seats, some), count: some.length })
    );
  });
  const sentences = [
    ownExit && t(`ownExit.${ownExit}`),
    ...others,
    race?.endedBy && t(`endedBy.${race.endedBy}`),
  ];
  const text = sentences.filter(Boolean).join(' ');
  return (
    text && (
      <p className={styles.ending} data-testid="ending">
        <Sentence>{text}</Sentence>
      </p>
    )
  );
}
