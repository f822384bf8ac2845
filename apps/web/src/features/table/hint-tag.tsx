import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Icon } from '@/ui/icon';

import styles from './hint-tag.module.css';

/** The dashed ring and tag around the card that a hint points at. */
export function HintTag(): ReactNode {
  const t = useTranslations('table');
  return (
    <span className={styles.ring}>
      <span className={styles.tag}>
        <Icon name="hint" size={15} />
        {t('hint')}
      </span>
    </span>
  );
}
