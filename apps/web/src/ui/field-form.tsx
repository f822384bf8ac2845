import { type ComponentProps, type ReactNode, useId, useState } from 'react';

import { Alert } from './alert';
import { Button } from './button';
import styles from './field-form.module.css';

interface Props extends Omit<ComponentProps<'input'>, 'onSubmit'> {
  readonly label: string;
  readonly action: string;
  /** Returns an error message, if any. What was typed stays in the field. */
  readonly onSubmit: (text: string) => Promise<string | undefined> | string | undefined;
}

/** One text field and its button. */
export function FieldForm({ label, action, onSubmit, ...input }: Props): ReactNode {
  const id = useId();
  const [problem, setProblem] = useState<string>();
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        const text = event.currentTarget.querySelector('input')?.value ?? '';
        void Promise.resolve(onSubmit(text)).then(setProblem);
      }}
    >
      <label htmlFor={id} className="label">
        {label}
      </label>
      <input
        id={id}
        autoComplete="off"
        spellCheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
        onChange={() => setProblem(undefined)}
        {...input}
      />
      <Button type="submit">{action}</Button>
      {problem && <Alert id={`${id}-problem`}>{problem}</Alert>}
    </form>
  );
}
