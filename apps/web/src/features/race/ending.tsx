import type { Exit, RoomView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Sentence } from '@/ui/sentence';

import { useNamesIn } from './names';
import styles from './results.module.css';

const EXITS: readonly Exit[] = ['idle', 'absent', 'ended', 'left', 'removed'];

/** Why a race ended when it did, and why anyone's attempt was ended for them. */
export function Ending({ room, playerId }: { room: RoomView; playerId: string }): ReactNode {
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
