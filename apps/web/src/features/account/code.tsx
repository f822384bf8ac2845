import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';

import { Button } from '@/ui/button';
import { copyText } from '@/ui/copy';

import styles from './code.module.css';

/** A code to copy, by hand or with its button. */
export function Code({ code }: { code: string }): ReactNode {
  const t = useTranslations('share');
  const shown = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<string>();
  return (
    <div className={styles.code}>
      <b ref={shown} data-testid="code" translate="no">
        {code}
      </b>
      <Button
        icon={copied === code ? 'check' : 'copy'}
        onClick={() =>
          void copyText(code, shown.current).then((done) => setCopied(done ? code : undefined))
        }
      >
        {t(copied === code ? 'copied' : 'copy')}
      </Button>
    </div>
  );
}
