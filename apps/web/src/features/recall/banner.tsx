import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Button } from '@/ui/button';
import { Sentence } from '@/ui/sentence';
import { formatSeconds, useSeconds } from '@/ui/time';

import styles from './banner.module.css';

interface Props {
  readonly text: string;
  /** By `performance.now()`: the time that it counts down to. */
  readonly endsAt?: number | undefined;
  readonly onClose?: () => void;
  /** The way on. */
  readonly children?: ReactNode;
}

/** News that must be seen, whatever the page and wherever it is scrolled to. It takes no focus. */
export function Banner({ text, endsAt, onClose, children }: Props): ReactNode {
  const t = useTranslations();
  return (
    <aside
      className={clsx('paper', styles.banner)}
      aria-label={t('call.label')}
      data-testid="banner"
    >
      <p role="alert">
        <Sentence>{text}</Sentence>
      </p>
      {endsAt !== undefined && <TimeLeft endsAt={endsAt} />}
      {children}
      {onClose && (
        <Button look="bare" icon="x" iconOnly onClick={onClose}>
          {t('common.close')}
        </Button>
      )}
    </aside>
  );
}

/** A clock that runs down to a time by `performance.now()`. It is not read out at each tick. */
export function TimeLeft({ endsAt }: { endsAt: number }): ReactNode {
  const seconds = useSeconds(() => Math.ceil((endsAt - performance.now()) / 1000));
  return (
    <b className={styles.clock} aria-live="off">
      {formatSeconds(seconds)}
    </b>
  );
}
