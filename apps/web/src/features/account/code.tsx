import { type ReactNode, useRef } from 'react';

import { CopyButton, useCopying } from '@/ui/copy';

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
