import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { api } from '@/api/client';
import { Button } from '@/ui/button';

import { Confirm } from './confirm';
import type { RoomProps } from './room-session';
import { forfeitOnLeaving } from './room-view';

/** Gives up the player's seat, after asking if a race or a match goes with it. */
export function LeaveButton({ room, playerId, session }: RoomProps): ReactNode {
  const t = useTranslations('room');
  const router = useRouter();
  const [asking, setAsking] = useState(false);
  const forfeit = forfeitOnLeaving(room, playerId);

  async function leave(): Promise<void> {
    const left = await session.command((at) => api.room.leave.mutate({ ...at, stayMember: true }));
    if (left) router.push('/race');
  }

  return (
    <>
      <Button big onClick={() => (forfeit ? setAsking(true) : void leave())}>
        {t('leave')}
      </Button>
      {asking && forfeit && (
        <Confirm
          title={t(`leaving.${forfeit}.title`)}
          note={`${t(`leaving.${forfeit}.note`)} ${t('leaving.instead')}`}
          action={t('leave')}
          cancel={t('leaving.stay')}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
