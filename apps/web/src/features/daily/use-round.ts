import type { Day, RoundView } from '@under-par/protocol';
import { useEffect, useEffectEvent, useState } from 'react';

import { prefill, type Query, refetch, useQuery } from '@/api/query';

const REFRESH_MS = 15_000;

/** A day's round. With no day it is today's, and stays that day's after midnight. */
export function useRound(asked: Day | undefined): Query<RoundView> {
  const [first, setFirst] = useState<RoundView>();
  const day = asked ?? first?.day;
  // Each visit asks afresh which day it is, because a cached answer may be from yesterday.
  const [visit] = useState(Math.random);
  const { data, problem } = useQuery(
    'daily.round',
    { day },
    {
      everyMs: REFRESH_MS,
      scope: day === undefined ? visit : undefined,
      onAnswer(round) {
        if (day !== undefined) return;
        // From now on the round is asked for by its day, which this answer serves as well.
        prefill('daily.round', { day: round.day }, round);
        setFirst(round);
      },
    },
  );
  useTurnover(data, () => refetch('daily.round'));
  return { data: data ?? (asked === undefined ? first : undefined), problem };
}

/** A timer can run a little fast, and the server would then give the same answer again. */
const MARGIN_MS = 250;

/** Calls back at midnight and at a round's close, when what it offers changes. */
export function useTurnover(round: RoundView | undefined, onTurnover: () => unknown): void {
  const turn = useEffectEvent(onTurnover);
  useEffect(() => {
    if (!round) return undefined;
    const waitMs = Math.min(round.nextRoundInMs, round.closesInMs ?? Infinity);
    const timer = setTimeout(() => turn(), waitMs + MARGIN_MS);
    return () => clearTimeout(timer);
  }, [round]);
}
