import { type ReactNode, useId } from 'react';

import styles from './segments.module.css';

interface Props<Value> {
  readonly label: string;
  /** A few words beside the label, about the chosen option. */
  readonly note?: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly nameOf: (option: Value) => string;
  readonly onChange: (option: Value) => void;
}

/** One choice among a few, side by side. */
export function Segments<Value extends string | number>(props: Props<Value>): ReactNode {
  const { label, note, options, value, nameOf, onChange } = props;
  const id = useId();
  return (
    <div role="radiogroup" aria-labelledby={id}>
      <div className={styles.head}>
        <span id={id} className="label">
          {label}
        </span>
        {note && <span className={styles.note}>{note}</span>}
      </div>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {nameOf(option)}
          </label>
        ))}
      </div>
    </div>
  );
}
