import type { ReactNode } from 'react';

import styles from './felt-note.module.css';
import { heightPublisher } from './height';

const publishNoteHeight = heightPublisher('--note');

interface Props {
  /** The server drew it, for newcomers alone, and there are no cards yet to make room for it. */
  readonly isEarly?: boolean;
  readonly children: ReactNode;
}

/** A few lines printed on the felt, in place of the rules. A small table shrinks its cards to fit them. */
export function FeltNote({ isEarly = false, children }: Props): ReactNode {
  return (
    <div
      ref={isEarly ? undefined : publishNoteHeight}
      className={styles.note}
      data-testid={isEarly ? undefined : 'note'}
      data-note={isEarly ? undefined : ''}
      data-early={isEarly ? '' : undefined}
    >
      {children}
    </div>
  );
}
