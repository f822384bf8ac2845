import type { MemberView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { api } from '@/api/client';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Sentence } from '@/ui/sentence';

import { Confirm } from './confirm';
import { nameIn } from './names';
import type { RoomProps } from './room-session';
import { forfeitOnRemoval } from './room-view';

interface Props extends RoomProps {
  readonly member: MemberView;
  readonly onClose: () => void;
}

/** What the host can do about another person, or about a bot that has something to lose. */
export function MemberDialog({ room, session, member, onClose }: Props): ReactNode {
  const t = useTranslations('room');
  const { playerId, bot } = member;
  const name = nameIn(room.members, member);
  const forfeit = forfeitOnRemoval(room, playerId);
  const [ending, setEnding] = useState(false);
  const isPlaying = room.seats.some((seat) => seat.playerId === playerId && !seat.final);
  const canEnd = room.phase === 'running' && isPlaying && member.away;
  const run = (procedure: 'endAttempt' | 'passHost' | 'remove'): void => {
    onClose();
    void session.command((at) => api.room[procedure].mutate({ ...at, playerId }));
  };
  if (ending && canEnd) {
    return (
      <Confirm
        title={t('endAttempt.title')}
        note={t('endAttempt.note', { name })}
        action={t('endAttempt.action')}
        cancel={t('endAttempt.cancel')}
        onConfirm={() => run('endAttempt')}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {canEnd && <Button onClick={() => setEnding(true)}>{t('endAttempt.action')}</Button>}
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
            {forfeit && <b>{t(`removeCost.${forfeit}`)}</b>} {!bot && t('removeNote')}
          </p>
        </>
      )}
    </Dialog>
  );
}
