import { RULES_OF_LEVEL } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Banner, useAttention } from '@/features/reminders/banner';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Sentence } from '@/ui/sentence';

import { useNameIn } from './names';
import { ReactionBar } from './reactions';
import type { RoomProps } from './room-session';
import { type TimedGame, timingOf } from './timed/timed-game';
import { TimedTable } from './timed/timed-table';
import { useWaitNote } from './waiting';

/** A racer's table, from the countdown until the race ends, or they have finished and leave it. */
export function RaceTable(props: RoomProps & { onDone: () => void }): ReactNode {
  const { room, playerId, attempt, session, problemText } = props;
  const t = useTranslations('room');
  const nameIn = useNameIn();
  const [reacting, setReacting] = useState(false);
  const own = room.seats.find((seat) => seat.playerId === playerId);
  const winner = room.seats.find((seat) => seat.place === 1);
  const lastCall = winner && t('lastCall', { name: nameIn(room.seats, winner) });
  const waitNote = useWaitNote(room);
  const idleUntil = useStore(session.idleUntil);
  useAttention(idleUntil === undefined ? undefined : t('idle'));

  return (
    <>
      <TimedTable
        game={timedGameOf(props)}
        attempt={attempt}
        onEnd={() => attempt && session.end(attempt)}
        problemText={problemText}
        news={lastCall}
        heading={own?.place ? t('finished', { place: own.place }) : undefined}
        afterwards={
          <>
            <p className="soft">
              <Sentence>
                {own?.exit ? t(`ownExit.${own.exit}`) : (waitNote ?? t('othersPlay'))}
              </Sentence>
            </p>
            {own?.final && <Button onClick={props.onDone}>{t('toRoom')}</Button>}
          </>
        }
        action={{ label: t('react'), icon: 'smile', run: () => setReacting(true) }}
      />
      {idleUntil !== undefined && !own?.final && (
        <Banner text={t('idle')} endsAt={idleUntil} urgent />
      )}
      {reacting && (
        <Dialog title={t('react')} onClose={() => setReacting(false)}>
          <ReactionBar session={session} onSent={() => setReacting(false)} />
        </Dialog>
      )}
    </>
  );
}

/** A room's race, as its table and its spectators draw it. */
export function timedGameOf({ room, playerId, receivedAt, session }: RoomProps): TimedGame {
  const { level, format, capSeconds, undo } = room.race ?? room;
  const here = new Set(room.members.filter((one) => !one.away).map((one) => one.playerId));
  return {
    ...timingOf(room, capSeconds, receivedAt),
    kind: 'race',
    level,
    rules: RULES_OF_LEVEL[level],
    format,
    undo,
    perfect: room.race?.perfect ?? null,
    playerId,
    lanes: room.seats.map((seat) => ({
      ...seat,
      kind: seat.bot ? 'bot' : 'person',
      away: !here.has(seat.playerId) && seat.playerId !== playerId,
    })),
    progress: session.progress,
    ghosts: [],
  };
}
