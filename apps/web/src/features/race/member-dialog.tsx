import type { MemberView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { api } from '@/api/client';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

import { nameIn } from './names';
import type { RoomProps } from './room-props';

interface Props extends RoomProps {
  readonly member: MemberView;
  readonly onClose: () => void;
}

/** What the host can do about another person. */
export function MemberDialog({ room, session, member, onClose }: Props): ReactNode {
  const t = useTranslations('room');
  const { playerId } = member;
  const run = (procedure: 'passHost' | 'remove'): void => {
    onClose();
    void session.command((at) => api.room[procedure].mutate({ ...at, playerId }));
  };
  return (
    <Dialog title={nameIn(room.members, member)} onClose={onClose}>
      <Button icon="flag" disabled={!member.online} onClick={() => run('passHost')}>
        {t('makeHost')}
      </Button>
      {playerId !== room.ownerId && (
        <>
          <Button icon="x" onClick={() => run('remove')}>
            {t('remove')}
          </Button>
          <p className="soft">{t('removeNote')}</p>
        </>
      )}
    </Dialog>
  );
}
