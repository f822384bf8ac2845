import clsx from 'clsx';
import type { ReactNode } from 'react';

import styles from './player.module.css';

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
