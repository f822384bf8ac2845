import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

import { Code } from './code';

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
