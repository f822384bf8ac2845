import type { ReactNode } from 'react';

import styles from './felt-note.module.css';
import { heightPublisher } from './height';

const publishNoteHeight = heightPublisher('--note');

/** A few lines printed on the felt, in place of the rules. A small table shrinks its cards to fit them. */
export function FeltNote({ children }: { children: ReactNode }): ReactNode {
  return (
    <div ref={publishNoteHeight} className={styles.note} data-testid="note" data-note="">
      {children}
    </div>
  );
}
