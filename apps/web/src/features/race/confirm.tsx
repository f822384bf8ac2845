import type { ReactNode } from 'react';

import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Sentence } from '@/ui/sentence';

import styles from './room.module.css';

interface Props {
  readonly title: string;
  /** The consequences of confirming. */
  readonly note: string;
  readonly action: string;
  readonly cancel: string;
  readonly onConfirm: () => unknown;
  readonly onClose: () => void;
}

/** Asks before something that cannot simply be undone. */
export function Confirm({ title, note, action, cancel, onConfirm, onClose }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        <Sentence>{note}</Sentence>
      </p>
      <div className={styles.choices}>
        <Button data-autofocus onClick={onClose}>
          {cancel}
        </Button>
        <Button
          look="primary"
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
