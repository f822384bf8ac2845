import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';

import { lostMoves } from '@/features/attempt/outbox';
import type { Loss } from '@/features/attempt/remote-attempt';
import { playSound } from '@/features/table/sound';
import { Button } from '@/ui/button';
import { dismissDialogs } from '@/ui/dialog';
import { Sentence } from '@/ui/sentence';
import { formatSeconds, useSeconds } from '@/ui/time';

import styles from './banner.module.css';
import { Stacked } from './stack';

interface Props {
  readonly text: string;
  /** The time that it counts down to, by `performance.now()`. */
  readonly endsAt?: number | undefined;
  /** An urgent banner comes first in the stack, and closes the dialogs that would cover it. */
  readonly urgent?: boolean;
  readonly onClose?: () => void;
  /** A button or a link that acts on the news. */
  readonly children?: ReactNode;
}

/** News that must be seen, whatever the page and wherever it is scrolled to. It takes no focus. */
export function Banner({ text, endsAt, urgent, onClose, children }: Props): ReactNode {
  const t = useTranslations();
  useEffect(() => {
    if (urgent) dismissDialogs();
  }, [urgent, text]);
  return (
    <Stacked>
      <aside
        className={clsx('paper', styles.banner, urgent && styles.urgent)}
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
    </Stacked>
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

/** Announces something with a sound and in the tab's title, which are all that a hidden tab has. */
export function useAttention(text: string | undefined): void {
  useEffect(() => {
    if (text === undefined) return undefined;
    const { title } = document;
    document.title = `● ${text}`;
    const shown = document.title;
    playSound('go');
    return () => {
      if (document.title === shown) document.title = title;
    };
  }, [text]);
}

export function LostMoves({ loss }: { loss: Loss }): ReactNode {
  const t = useTranslations('call.lost');
  return <Banner text={t(loss)} onClose={() => lostMoves.set(undefined)} />;
}
