import clsx from 'clsx';
import { type ReactNode, useId } from 'react';

import styles from './panel.module.css';

interface Props {
  readonly title: string;
  /** A link or a figure at the far end of the title. */
  readonly corner?: ReactNode;
  /** The children reach the edges, as a table does. */
  readonly flush?: boolean;
  readonly children: ReactNode;
}

/** A section with a title, on the paper background. */
export function Panel({ title, corner, flush, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className="paper" aria-labelledby={id}>
      <div className={styles.head}>
        <h2 id={id}>{title}</h2>
        {corner}
      </div>
      <div className={clsx(!flush && styles.body)}>{children}</div>
    </section>
  );
}

/** Stacks of panels, side by side where there is room. The first is the wider. */
export function Stacks({
  main,
  side,
  even,
}: {
  main: ReactNode;
  side: ReactNode;
  even?: boolean;
}): ReactNode {
  return (
    <div className={clsx(styles.stacks, even && styles.even)}>
      <div>{main}</div>
      <div>{side}</div>
    </div>
  );
}
