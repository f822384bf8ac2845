import { NO_NAME, type Placing, type TodayView } from '@under-par/protocol';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect } from 'react';

import { type Query, refetch, useQuery } from '@/api/query';
import { useShownName } from '@/features/players/player-name';
import { isolate } from '@/ui/isolate';

import { noteFirstDay } from './greeted';
import type { Waiting } from './waiting';

/** A timer can run a little fast, and the server would then give the same answer again. */
const MARGIN_MS = 250;
const SHARED_MS = 2000;

/** It is asked again when the tab comes back, and at midnight. */
export function useToday(): Query<TodayView> {
  const query = useQuery('player.today', undefined, { sharedMs: SHARED_MS });
  const today = query.data;
  useEffect(() => {
    if (!today) return undefined;
    noteFirstDay(today);
    const timer = setTimeout(() => void refetch('player.today'), today.nextInMs + MARGIN_MS);
    return () => clearTimeout(timer);
  }, [today]);
  return query;
}

/** Yesterday's places and the streak, as sentences. It is empty for a player who has neither. */
export function useNews({ yesterday, streak, isKept }: TodayView): string {
  const t = useTranslations('today');
  const places = (['medal', 'round'] as const).flatMap((contest) => {
    const placing: Placing | null = yesterday[contest];
    if (!placing) return [];
    return t('yesterday', {
      contest,
      place: placing.place,
      of: placing.of,
      tied: String(placing.tied),
    });
  });
  return [...places, streak > 0 && t(isKept ? 'kept' : 'atStake', { days: streak })]
    .filter(Boolean)
    .join(' ');
}

export function useWaitingWords(): (waiting: Waiting) => { title: string; detail: string } {
  const t = useTranslations('today');
  const format = useFormatter();
  const shown = useShownName();
  return (waiting) => {
    switch (waiting.kind) {
      case 'tournament': {
        const { name, weekly, hole, closesAt } = waiting.tournament;
        const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
        const time = format.dateTime(new Date(closesAt), {
          weekday: 'long',
          hour: 'numeric',
          minute: '2-digit',
          timeZone,
        });
        return {
          title: t('tournament', {
            hole,
            name: weekly ? t('open') : name === NO_NAME ? t('unnamed') : isolate(name),
          }),
          detail: t('closes', { time }),
        };
      }
      case 'challenge':
        return {
          title: t('challenge', { name: isolate(shown(waiting.makerName)) }),
          detail: t('challengeNote'),
        };
      case 'round':
        return { title: t('round'), detail: t('roundNote', { holes: waiting.holes }) };
      default:
        return { title: t(waiting.kind), detail: t('medalNote') };
    }
  };
}
