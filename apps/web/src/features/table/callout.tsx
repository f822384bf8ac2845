import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Button } from '@/ui/button';
import { useReveal } from '@/ui/reveal';

import styles from './callout.module.css';

interface Props {
  readonly text: ReactNode;
  /** It stays until the game moves on, with no button to put it away. */
  readonly lasting?: boolean;
  /** The ways on, as buttons. */
  readonly children?: ReactNode;
}

/** A note that asks for a choice. It covers no card, control or score, and never stops play. */
export function Callout({ text, lasting, children }: Props): ReactNode {
  const t = useTranslations('common');
  const [closed, setClosed] = useState(false);
  const words = useReveal<HTMLParagraphElement>(true);
  if (closed) return null;
  return (
    <div
      ref={askForRoom}
      className={clsx('paper', styles.callout)}
      data-testid="callout"
      data-callout=""
    >
      <p ref={words} role="alert">
        {text}
      </p>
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

/** A small table makes room by drawing its cards smaller, so it must know the callout's height. */
function askForRoom(callout: HTMLElement | null): (() => void) | undefined {
  if (!callout) return undefined;
  const { style } = document.documentElement;
  const sizes = new ResizeObserver(() =>
    style.setProperty('--callout', `${callout.offsetHeight}px`),
  );
  sizes.observe(callout);
  return () => {
    sizes.disconnect();
    style.removeProperty('--callout');
  };
}
