import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import styles from './player.module.css';
import { useShownName } from './shown-name';

interface Props {
  readonly name: string;
  readonly own?: boolean;
  /** Tells equal names apart. */
  readonly tag?: string | undefined;
}

/** A name, cut short if need be, and kept from turning the text around it. */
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
