import { useTranslations } from 'next-intl';
import { type ReactNode, useRef } from 'react';

import { Button } from '@/ui/button';
import { CopyButton, useCopying } from '@/ui/copy';
import { Dialog } from '@/ui/dialog';

import styles from './code.module.css';

/** A code to copy, by hand or with its button. */
export function Code({ code }: { code: string }): ReactNode {
  const shown = useRef<HTMLElement>(null);
  const copying = useCopying(code, shown);
  return (
    <div className={styles.code}>
      <b ref={shown} data-testid="code" translate="no">
        {code}
      </b>
      <CopyButton {...copying} />
    </div>
  );
}

export function RecoveryDialog({
  code,
  onClose,
}: {
  code: string;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('account.recovery');
  return (
    <Dialog title={t('title')} onClose={onClose} deliberate>
      <p>{t('note')}</p>
      <Code code={code} />
      <Button look="primary" onClick={onClose}>
        {t('done')}
      </Button>
    </Dialog>
  );
}
