import type { CreateRoomInput, RaceSettings } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';

import { GoButton } from './go-button';

type Props = Omit<ComponentProps<typeof GoButton>, 'make'>;

/** Makes a room, and goes to its lobby. */
export function CreateRoomButton({
  settings = { level: 'easy' },
  children,
  ...button
}: Props & { settings?: CreateRoomInput }): ReactNode {
  const t = useTranslations('race');
  return (
    <GoButton
      look="primary"
      icon="flag"
      data-testid="create-room"
      make={async (api) => `/race/${(await api.room.create.mutate(settings)).code}`}
      {...button}
    >
      {children ?? t('create')}
    </GoButton>
  );
}

/** One tap to a race against bots. */
export function RaceNowButton({
  settings = {},
  children,
  ...button
}: Props & { settings?: Partial<RaceSettings> }): ReactNode {
  const t = useTranslations('race');
  return (
    <GoButton
      icon="bot"
      data-testid="race-now"
      make={async (api) => `/race/${(await api.room.raceNow.mutate(settings)).code}`}
      {...button}
    >
      {children ?? t('now')}
    </GoButton>
  );
}
