import type { MemberView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { api } from '@/api/client';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Sentence } from '@/ui/sentence';

import { nameIn } from './names';
import type { RoomProps } from './room-props';
import { stakeOf } from './stakes';

interface Props extends RoomProps {
  readonly member: MemberView;
  readonly onClose: () => void;
}

/** What the host can do about another person, or about a bot that has something to lose. */
export function MemberDialog({ room, session, member, onClose }: Props): ReactNode {
  const t = useTranslations('room');
  const { playerId, bot } = member;
  const name = nameIn(room.members, member);
  const stake = stakeOf(room, playerId);
  const run = (procedure: 'passHost' | 'remove'): void => {
    onClose();
    void session.command((at) => api.room[procedure].mutate({ ...at, playerId }));
  };
  return (
    <Dialog title={name} onClose={onClose}>
      {!bot && (
        <Button icon="flag" disabled={!member.online} onClick={() => run('passHost')}>
          {t('makeHost')}
        </Button>
      )}
      {playerId !== room.ownerId && (
        <>
          <Button icon="x" onClick={() => run('remove')}>
            <Sentence>{bot ? t('removeBot', { name }) : t('remove')}</Sentence>
          </Button>
          <p className="soft">
            {stake && <b>{t(`removeCost.${stake}`)}</b>} {!bot && t('removeNote')}
          </p>
        </>
      )}
    </Dialog>
  );
}
