import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';

import { Button } from './button';
import styles from './dialog.module.css';
import { Sentence } from './sentence';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  /** Neither a tap on the backdrop nor `dismissDialogs` closes it. */
  readonly deliberate?: boolean;
  readonly children: ReactNode;
}

/** A modal panel that is open for as long as it is rendered. */
export function Dialog({ title, onClose, deliberate, children }: Props): ReactNode {
  const t = useTranslations('common');
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>('[data-autofocus]') ?? dialog)?.focus();
    // Closing it before it leaves the page hands the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={clsx('paper', styles.dialog)}
      tabIndex={-1}
      aria-labelledby={titleId}
      data-deliberate={deliberate ? '' : undefined}
      // A file picker inside it sends this event too.
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      onMouseDown={(event) => event.target === event.currentTarget && !deliberate && onClose()}
    >
      <div className={styles.body}>
        <div className={styles.head}>
          <h2 id={titleId}>
            <Sentence>{title}</Sentence>
          </h2>
          <Button look="bare" icon="x" iconOnly onClick={onClose}>
            {t('close')}
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** Closes the open dialogs as Escape would, except for the deliberate ones. */
export function dismissDialogs(): void {
  for (const dialog of document.querySelectorAll('dialog[open]:not([data-deliberate])')) {
    dialog.dispatchEvent(new Event('cancel'));
  }
}
