import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Button } from '@/ui/button';

import styles from './callout.module.css';

interface Props {
  readonly text: ReactNode;
  /** It stays until the game moves on, with no button to put it away. */
  readonly lasting?: boolean;
  /** The ways on, as buttons. */
  readonly children?: ReactNode;
}

/** A note that asks for a choice. It never covers a card, and never stops play. */
export function Callout({ text, lasting, children }: Props): ReactNode {
  const t = useTranslations('common');
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <div className={clsx('paper', styles.callout)} data-testid="callout">
      <p role="alert">{text}</p>
      {!lasting && (
        <Button
          look="bare"
          icon="x"
          iconOnly
          className={styles.close}
          onClick={() => setClosed(true)}
        >
          {t('close')}
        </Button>
      )}
      {children && <div className={styles.choices}>{children}</div>}
    </div>
  );
}
