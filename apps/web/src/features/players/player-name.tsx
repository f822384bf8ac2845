import { NO_NAME } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import styles from './player.module.css';

interface Props {
  readonly name: string;
  readonly own?: boolean;
  /** Tells equal names apart. */
  readonly tag?: string | undefined;
}

/** A name, cut short if need be, and isolated so that it cannot reverse the text around it. */
export function PlayerName({ name, own, tag }: Props): ReactNode {
  const t = useTranslations('player');
  const shown = useShownName();
  return (
    <span className={styles.name}>
      <bdi translate="no">{shown(name)}</bdi>{' '}
      {tag && (
        <span className={styles.tag} translate="no">
          {tag}
        </span>
      )}{' '}
      {own && <span className={styles.you}>{t('you')}</span>}
    </span>
  );
}

/** A player's name, or the words for one who has none: they were deleted, or it was hidden. */
export function useShownName(): (name: string) => string {
  const t = useTranslations('player');
  return (name) => (name === NO_NAME ? t('nameless') : name);
}

/** A player's initials in a ring. */
export function Avatar({ name, own }: { name: string; own: boolean }): ReactNode {
  const initials = name
    .split(' ', 2)
    .map((word) => /^.\p{M}*/u.exec(word)?.[0])
    .join('');
  return (
    <span className={clsx(styles.avatar, own && styles.own)} aria-hidden="true" translate="no">
      {initials}
    </span>
  );
}
