import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useStore } from '@/state/store';
import { Alert } from '@/ui/alert';

import { passwordInDoubt } from './secrets';
import styles from './warning.module.css';

export function Warning({ children }: { children: string }): ReactNode {
  return <Alert className={styles.warning}>{children}</Alert>;
}

/** Says that a new password may have been set, for as long as that is not known. */
export function DoubtWarning(): ReactNode {
  const t = useTranslations('account');
  return useStore(passwordInDoubt) && <Warning>{t('change.inDoubt')}</Warning>;
}
