import { formatScore } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

import styles from './hole-table.module.css';

interface Props {
  readonly best: number;
  readonly perfect: number;
  /** Repeated here, because the dialog covers the table's own notice. */
  readonly problemText: string | undefined;
  /** The signal aborts if the dialog is closed while the connection is down. */
  readonly onSign: (withdrawn: AbortSignal) => Promise<unknown>;
  readonly onClose: () => void;
}

/** Says what signing gives up and what it opens. */
export function SignDialog({ best, perfect, problemText, onSign, onClose }: Props): ReactNode {
  const t = useTranslations('daily.sign');
  const b = (text: ReactNode): ReactNode => <b>{text}</b>;
  const [signing, setSigning] = useState<AbortController>();
  useEffect(() => () => signing?.abort(), [signing]);
  function sign(): void {
    const request = new AbortController();
    setSigning(request);
    void onSign(request.signal).then(() => request.signal.aborted || onClose());
  }
  return (
    <Dialog title={t('title', { best: formatScore(best) })} onClose={onClose}>
      <p>{t.rich('givesUp', { b, perfect: formatScore(perfect) })}</p>
      <p>{t.rich('opens', { b })}</p>
      <p className={problemText ? styles.problem : 'soft'} role="status">
        {problemText ?? t('optional')}
      </p>
      <div className={styles.actions}>
        <Button data-autofocus onClick={onClose}>
          {t('cancel')}
        </Button>
        <Button look="primary" disabled={signing !== undefined} onClick={sign}>
          {t('action')}
        </Button>
      </div>
    </Dialog>
  );
}
