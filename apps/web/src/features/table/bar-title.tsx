import type { ReactNode } from 'react';

import { Icon } from '@/ui/icon';

import styles from './bar-title.module.css';
import type { MenuAction } from './menu-action';

interface Props {
  readonly name: string;
  /** Shown last, and never truncated. */
  readonly clock?: ReactNode;
  readonly children: ReactNode;
}

/** What is being played, for the bar above a small table. */
export function BarTitle({ name, clock, children }: Props): ReactNode {
  return (
    <span className={styles.title}>
      <span className="display">{name}</span> <span className={styles.detail}>{children}</span>{' '}
      {clock && <span className={styles.clock}>{clock}</span>}
    </span>
  );
}

/** The same, as the way to choose something else to play. */
export function TitleButton(props: {
  name: string;
  detail: ReactNode;
  action: MenuAction;
}): ReactNode {
  return (
    <button type="button" className={styles.button} onClick={props.action.run}>
      <BarTitle name={props.name}>{props.detail}</BarTitle>
      <Icon name="down" size={15} />
      <span className="spoken">{props.action.label}</span>
    </button>
  );
}
