import type { ReactNode } from 'react';

import styles from './switch.module.css';

interface Props {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, onChange }: Props): ReactNode {
  return (
    <label className={styles.row}>
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}
