import { NO_NAME, type TournamentSummary } from '@under-par/protocol';
import { useFormatter, useTranslations } from 'next-intl';

import { isolate } from '@/ui/isolate';

/** The site's own tournament is named in the reader's language, and so is one whose name was hidden. */
export function useTournamentName(): (named: Pick<TournamentSummary, 'name' | 'weekly'>) => string {
  const t = useTranslations('tournament');
  return ({ name, weekly }) => (weekly ? t('open') : name === NO_NAME ? t('name') : isolate(name));
}

/** A time in the viewer's own zone: with its day, or alone. */
export function useLocalTime(): (time: string, form?: 'clock') => string {
  const format = useFormatter();
  return (time, form) =>
    format.dateTime(new Date(time), {
      ...(form !== 'clock' && ({ weekday: 'short', day: 'numeric', month: 'short' } as const)),
      hour: 'numeric',
      minute: '2-digit',
      timeZone: localZone(),
    });
}

export function localZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function usePoints(): (points: number) => string {
  const format = useFormatter();
  return (points) => format.number(points, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
