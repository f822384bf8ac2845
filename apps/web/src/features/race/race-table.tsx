import { RACE_TIMES } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import type { RemoteAttempt } from '@/features/attempt/remote-attempt';
import { Dialog } from '@/ui/dialog';

import { HeatTable } from './heat/heat-table';
import { nameIn } from './names';
import { ReactionBar } from './reactions';
import type { RoomProps } from './room-props';
import { heatOf } from './standings';

/** How long before an idle player's race would end they are told. */
const IDLE_WARNING_MS = 25_000;

/** A racer's table, from the countdown until the race ends for everyone. */
export function RaceTable(props: RoomProps): ReactNode {
  const { room, playerId, attempt, session, trouble } = props;
  const t = useTranslations('room');
  const [reacting, setReacting] = useState(false);
  const place = room.seats.find((seat) => seat.playerId === playerId)?.place;
  const winner = room.seats.find((seat) => seat.place === 1);
  const lastCall = winner && t('lastCall', { name: nameIn(room.seats, winner) });
  const awaited = room.seats.some((seat) => seat.final && !seat.bot && seat.playerId !== playerId);
  const idle = useIdle(awaited ? attempt : undefined);

  return (
    <>
      <HeatTable
        heat={heatOf(props)}
        attempt={attempt}
        onEnd={() => attempt && session.end(attempt)}
        trouble={trouble}
        news={lastCall ?? (idle ? t('idle') : undefined)}
        heading={place ? t('finished', { place }) : undefined}
        afterwards={<p className="soft">{t('othersPlay')}</p>}
        action={{ label: t('react'), icon: 'smile', run: () => setReacting(true) }}
      />
      {reacting && (
        <Dialog title={t('react')} onClose={() => setReacting(false)}>
          <ReactionBar session={session} onSent={() => setReacting(false)} />
        </Dialog>
      )}
    </>
  );
}

/** Whether an attempt has gone so long without a move that the server will soon end the race. */
function useIdle(attempt: RemoteAttempt | undefined): boolean {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    if (!attempt) return undefined;
    const wait = () => setTimeout(() => setIdle(true), RACE_TIMES.idleMs - IDLE_WARNING_MS);
    let timer = wait();
    let { seq } = attempt.store.get();
    const unsubscribe = attempt.store.subscribe(() => {
      if (seq === attempt.store.get().seq) return;
      ({ seq } = attempt.store.get());
      clearTimeout(timer);
      timer = wait();
      setIdle(false);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [attempt]);
  return idle;
}
