import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { QrCode } from '@/ui/qr-code';
import { ShareLink } from '@/ui/share-link';

import styles from './invite.module.css';
import type { RoomProps } from './room-session';
import room from './room.module.css';

export function Invite({ room: { code, inviteUrl, hostId }, playerId }: RoomProps): ReactNode {
  const t = useTranslations('room.invite');
  const url = inviteUrl ?? `${location.origin}/race/${code}`;
  return <InviteLink {...{ code, url }} message={t('message')} isHost={hostId === playerId} />;
}

interface Props {
  readonly code: string;
  readonly url: string;
  /** Goes with the link on the system's share sheet. */
  readonly message: string;
  /** A host is told when the link works on this computer alone. */
  readonly isHost: boolean;
}

/** A code in two halves, to be read aloud. */
export function spacedCode(code: string): string {
  return `${code.slice(0, code.length / 2)}\u00a0${code.slice(code.length / 2)}`;
}

/** A room's or a tournament's link: to scan, copy, share or read aloud. */
export function InviteLink({ code, url, message, isHost }: Props): ReactNode {
  const t = useTranslations('room.invite');
  const onlyHere = /^(localhost|127\.|\[::1\])/.test(new URL(url).hostname);
  return (
    <div className={clsx(room.part, styles.invite)}>
      <QrCode text={url} label={t('qr')} />
      <ShareLink label={t('label')} url={url} message={message} stressed={code.length} />
      <p className={styles.note}>
        {t.rich('aloud', {
          code: spacedCode(code),
          b: (text) => (
            <b data-testid="room-code" translate="no">
              {text}
            </b>
          ),
        })}
      </p>
      {onlyHere && isHost && (
        <p className={styles.note}>{t.rich('onlyHere', { code: (text) => <code>{text}</code> })}</p>
      )}
    </div>
  );
}
