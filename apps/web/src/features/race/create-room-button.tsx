import type { CreateRoomInput } from '@under-par/protocol';
import clsx from 'clsx';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { type Problem, useProblemWords } from '@/api/problem';
import { enter } from '@/features/players/player';
import { Button } from '@/ui/button';

import styles from './room.module.css';

interface Props {
  readonly settings?: CreateRoomInput;
  readonly big?: boolean;
  readonly className?: string | undefined;
  readonly children?: ReactNode;
}

/** Makes a guest if need be, makes a room, and goes to its lobby. */
export function CreateRoomButton(props: Props): ReactNode {
  const t = useTranslations('race');
  const wordsFor = useProblemWords();
  const router = useRouter();
  const [state, setState] = useState<Problem | 'creating'>();

  async function create(): Promise<void> {
    setState('creating');
    const entered = await enter();
    if (!entered.ok) {
      setState(entered.code);
      return;
    }
    const { api, outcome } = await import('@/api/client');
    const room = await outcome(api.room.create.mutate(props.settings ?? { level: 'easy' }));
    if (room.ok) router.push(`/race/${room.value.code}`);
    else setState(room.code);
  }

  return (
    <div className={clsx(styles.create, props.className)}>
      <Button
        look="primary"
        big={props.big}
        icon="flag"
        data-testid="create-room"
        aria-busy={state === 'creating'}
        onClick={() => state !== 'creating' && void create()}
      >
        {props.children ?? t('create')}
      </Button>
      {state && state !== 'creating' && (
        <p role="alert" className={styles.trouble}>
          {wordsFor(state)}
        </p>
      )}
    </div>
  );
}
