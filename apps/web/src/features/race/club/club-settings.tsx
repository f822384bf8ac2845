import type { ClubView } from '@under-par/protocol';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { api, outcome } from '@/api/client';
import { useProblemWords } from '@/api/problem';
import { Button } from '@/ui/button';
import { FieldForm } from '@/ui/field-form';

import { Confirm } from '../confirm';
import { Invite } from '../invite';
import type { RoomProps } from '../room-session';
import styles from '../room.module.css';

/** The club's link, the owner's controls for the link and the name, and "Leave the club". */
export function ClubSettings(props: RoomProps & { club: ClubView }): ReactNode {
  const { club, playerId, session } = props;
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const router = useRouter();
  const [asked, ask] = useState<'renew' | 'quit'>();
  const belongs = club.members.some((member) => member.playerId === playerId);
  const owns = belongs && club.ownerId === playerId;

  async function rename(name: string): Promise<string | undefined> {
    const renamed = await outcome(api.club.rename.mutate({ code: club.code, name }));
    return renamed.ok ? undefined : wordsFor(renamed.code);
  }

  async function confirm(): Promise<void> {
    if (asked === 'renew') await session.command((at) => api.club.renew.mutate(at));
    else if (await session.command((at) => api.room.leave.mutate(at))) router.push('/race');
  }

  return (
    <div className="paper">
      {owns && (
        <div className={styles.part}>
          <FieldForm
            label={t('club.name')}
            action={t('player.save')}
            defaultValue={club.name ?? ''}
            onSubmit={rename}
          />
        </div>
      )}
      <Invite {...props} />
      {belongs && (
        <div className={styles.part}>
          {owns && (
            <Button icon="again" onClick={() => ask('renew')}>
              {t('club.renew.action')}
            </Button>
          )}
          <Button onClick={() => ask('quit')}>{t('club.quit.action')}</Button>
        </div>
      )}
      {asked && (
        <Confirm
          title={t(`club.${asked}.title`)}
          note={t(`club.${asked}.note`, { owner: String(owns) })}
          action={t(`club.${asked}.action`)}
          cancel={t('club.cancel')}
          onConfirm={confirm}
          onClose={() => ask(undefined)}
        />
      )}
    </div>
  );
}
