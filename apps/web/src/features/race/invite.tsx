import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { QrCode } from '@/ui/qr-code';
import { ShareLink } from '@/ui/share-link';

import styles from './invite.module.css';
import type { RoomProps } from './room-session';
import room from './room.module.css';

/** The room's link: to scan, copy, share or read aloud. */
export function Invite(props: RoomProps): ReactNode {
  const { code, inviteUrl, hostId } = props.room;
  const t = useTranslations('room.invite');
  const url = inviteUrl ?? `${location.origin}/race/${code}`;
  const onlyHere = /^(localhost|127\.|\[::1\])/.test(new URL(url).hostname);
  return (
    <div className={clsx(room.part, styles.invite)}>
      <QrCode text={url} label={t('qr')} />
      <ShareLink label={t('label')} url={url} message={t('message')} stressed={code.length} />
      <p className={styles.note}>
        {t.rich('aloud', {
          code: `${code.slice(0, 3)}\u00a0${code.slice(3)}`,
          b: (text) => (
            <b data-testid="room-code" translate="no">
              {text}
            </b>
          ),
        })}
      </p>
      {onlyHere && hostId === props.playerId && (
        <p className={styles.note}>{t.rich('onlyHere', { code: (text) => <code>{text}</code> })}</p>
      )}
    </div>
  );
}
