import { type ComponentProps, type ReactNode, useId, useState } from 'react';

import { Alert } from './alert';
import { Button } from './button';
import styles from './form.module.css';

interface Props {
  readonly action: string;
  readonly look?: 'plain' | 'primary';
  /** Returns an error message, if any. What was typed stays in the fields. */
  readonly onSubmit: (field: (name: string) => string) => Promise<string | undefined>;
  readonly children?: ReactNode;
}

/** Fields one above the other, and their button. */
export function Form({ action, look = 'primary', onSubmit, children }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  return (
    // POST, so that a form submitted before hydration does not put a password in the address.
    <form
      method="post"
      className={styles.form}
      onChange={() => setProblem(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        const values = new FormData(event.currentTarget);
        setBusy(true);
        setProblem(undefined);
        void onSubmit((name) => values.get(name) as string)
          .then(setProblem)
          .finally(() => setBusy(false));
      }}
    >
      {children}
      {problem && <Alert>{problem}</Alert>}
      <Button type="submit" look={look} disabled={busy}>
        {action}
      </Button>
    </form>
  );
}

export function Field({
  label,
  note,
  ...input
}: { label: string; note?: string } & ComponentProps<'input'>): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id} className="label">
        {label}
      </label>
      <input
        id={id}
        required
        spellCheck={false}
        autoCapitalize="none"
        aria-describedby={note && `${id}-note`}
        {...input}
      />
      {note && <small id={`${id}-note`}>{note}</small>}
    </div>
  );
}
