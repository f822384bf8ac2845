import type { CreateRoomInput, RaceSettings } from '@under-par/protocol';
import clsx from 'clsx';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ComponentProps, type ReactNode, useState } from 'react';

import type { api as Api } from '@/api/client';
import { type Problem, useProblemWords } from '@/api/problem';
import { enter } from '@/features/players/player';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';

import styles from './create-buttons.module.css';

type ButtonProps = ComponentProps<typeof Button>;

interface Props extends ButtonProps {
  /** Makes a room or a challenge, and returns the path of its page. */
  readonly make: (api: typeof Api) => Promise<string>;
}

/** Makes a guest if need be, makes something to play, and goes to its page. */
export function CreateButton({ make, className, ...button }: Props): ReactNode {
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
    // The home page has this button, and must not wait for the API's code.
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

/** Makes a room, and goes to its lobby. */
export function CreateRoomButton({
  settings = { level: 'easy' },
  children,
  ...button
}: ButtonProps & { settings?: CreateRoomInput }): ReactNode {
  const t = useTranslations('race');
  return (
    <CreateButton
      look="primary"
      icon="flag"
      data-testid="create-room"
      make={async (api) => `/race/${(await api.room.create.mutate(settings)).code}`}
      {...button}
    >
      {children ?? t('create')}
    </CreateButton>
  );
}

/** One tap into the queue for a rated race. */
export function RaceNowButton(button: ButtonProps): ReactNode {
  const t = useTranslations('race');
  return (
    <CreateButton
      icon="play"
      data-testid="race-now"
      make={(api) => api.queue.join.mutate({}).then(() => '/race/now')}
      {...button}
    >
      {button.children ?? t('now')}
    </CreateButton>
  );
}

export function RaceBotsButton({ settings }: { settings: Partial<RaceSettings> }): ReactNode {
  const t = useTranslations('race');
  return (
    <CreateButton
      big
      icon="bot"
      data-testid="race-bots"
      make={async (api) => `/race/${(await api.room.raceNow.mutate(settings)).code}`}
    >
      {t('bots')}
    </CreateButton>
  );
}
