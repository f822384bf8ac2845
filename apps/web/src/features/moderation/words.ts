import { NO_NAME } from '@under-par/protocol';
import { useFormatter, useTranslations } from 'next-intl';

import { useShownName } from '@/features/players/player-name';
import { isolate } from '@/ui/isolate';

export const REFRESH_MS = 30_000;

export function dossierHref(playerId: string): string {
  return `/admin?player=${playerId}`;
}

/** A moderator is also shown a name that is hidden. */
export function useNameOf(): (player: { name: string; hiddenName?: string | null }) => string {
  const t = useTranslations('admin');
  const shown = useShownName();
  return ({ name, hiddenName }) =>
    name === NO_NAME && hiddenName
      ? t('hiddenName', { name: isolate(hiddenName) })
      : isolate(shown(name));
}

export function useTime(): (time: string) => string {
  const format = useFormatter();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (time) =>
    format.dateTime(new Date(time), { dateStyle: 'medium', timeStyle: 'short', timeZone });
}
