import clsx from 'clsx';
import { useRouter } from 'next/navigation';
import { type ComponentProps, type ReactNode, useState } from 'react';

import type { api as Api } from '@/api/client';
import { type Problem, useProblemWords } from '@/api/problem';
import { enter } from '@/features/players/player';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';

import styles from './go-button.module.css';

interface Props extends ComponentProps<typeof Button> {
  /** Makes a room or a challenge, and gives the path of its page. */
  readonly make: (api: typeof Api) => Promise<string>;
}

/** Makes a guest if need be, makes something to play, and goes there. The home page loads it. */
export function GoButton({ make, className, ...button }: Props): ReactNode {
  const wordsFor = useProblemWords();
  const router = useRouter();
  const [state, setState] = useState<Problem | 'making'>();

  async function go(): Promise<void> {
    setState('making');
    const entered = await enter();
    if (!entered.ok) {
      setState(entered.code);
      return;
    }
    const { api, outcome } = await import('@/api/client');
    const path = await outcome(make(api));
    if (path.ok) router.push(path.value);
    else setState(path.code);
  }

  return (
    <div className={clsx(styles.go, className)}>
      <Button
        {...button}
        aria-busy={state === 'making'}
        onClick={() => state !== 'making' && void go()}
      />
      {state && state !== 'making' && <Alert>{wordsFor(state)}</Alert>}
    </div>
  );
}
