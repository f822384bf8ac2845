import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { QrCode } from '@/ui/qr-code';
import { ShareLink } from '@/ui/share-link';

import styles from './invite.module.css';
import type { RoomProps } from './room-props';
import room from './room.module.css';

/** The room's link: to scan, copy or share. */
export function Invite(props: RoomProps): ReactNode {
  const { code, inviteUrl, hostId } = props.room;
  const t = useTranslations('race.invite');
  const url = inviteUrl ?? `${location.origin}/race/${code}`;
  const onlyHere = /^(localhost|127\.|\[::1\])/.test(new URL(url).hostname);
  return (
    <div className={clsx(room.part, styles.invite)}>
      <QrCode text={url} label={t('qr')} />
      <ShareLink label={t('label')} url={url} message={t('message')} stressed={code.length} />
      {onlyHere && hostId === props.playerId && (
        <p className={styles.note}>{t.rich('onlyHere', { code: (text) => <code>{text}</code> })}</p>
      )}
    </div>
  );
}
