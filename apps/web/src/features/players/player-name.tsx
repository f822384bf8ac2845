import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import styles from './player.module.css';

/** A name, cut short if need be, and kept from turning the text around it. */
export function PlayerName({ name, own }: { name: string; own?: boolean }): ReactNode {
  const t = useTranslations('player');
  return (
    <span className={styles.name}>
      <bdi>{name}</bdi> {own && <span className={styles.you}>{t('you')}</span>}
    </span>
  );
}
