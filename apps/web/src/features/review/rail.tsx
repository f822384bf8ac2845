import clsx from 'clsx';
import type { ReactNode, Ref } from 'react';

import styles from './rail.module.css';

interface Props {
  readonly kicker: ReactNode;
  /** Styles the kicker as a warning. */
  readonly warns?: boolean;
  readonly title?: ReactNode;
  readonly testId?: string;
  readonly ref?: Ref<HTMLElement>;
  readonly children: ReactNode;
}

/** One section of the rail beside the table. */
export function RailSection({ kicker, warns, title, testId, ref, children }: Props): ReactNode {
  return (
    <section ref={ref} className={styles.part} data-testid={testId}>
      <h2 className={clsx('label', warns && styles.warns)}>{kicker}</h2>
      {title && <p className={clsx('display', styles.title)}>{title}</p>}
      {children}
    </section>
  );
}

/** Buttons that share a row, for as long as they fit. */
export function Choices({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.choices}>{children}</div>;
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}

interface RowProps {
  readonly current?: boolean;
  readonly onClick: () => void;
  /** At the far end of the row. */
  readonly aside: ReactNode;
  readonly children: ReactNode;
}

/** A choice in a list. */
export function Row({ current, onClick, aside, children }: RowProps): ReactNode {
  return (
    <li>
      <button
        type="button"
        className={styles.row}
        aria-current={current}
        data-repeats="once"
        onClick={onClick}
      >
        <span>{children}</span> <span className={styles.aside}>{aside}</span>
      </button>
    </li>
  );
}
