import type { Day, RoundView } from '@under-par/protocol';
import { useState } from 'react';
import { mutate } from 'swr';

import { api } from '@/api/client';
import { type Query, useQuery } from '@/api/query';

import { useTurnover } from './use-turnover';

const REFRESH_MS = 15_000;

/** A day's round. With no day, the one that is today's now: it does not turn over at midnight. */
export function useRound(asked: Day | undefined): Query<RoundView> {
  const [first, setFirst] = useState<RoundView>();
  const day = asked ?? first?.day;
  // Each visit asks afresh which day it is: a remembered answer may be from yesterday.
  const [visit] = useState(Math.random);
  const key = ['round', day ?? visit];
  const { data, problem } = useQuery(key, () => api.daily.round.query({ day }), REFRESH_MS);
  useTurnover(data, () => mutate(key));
  if (day === undefined && data) setFirst(data);
  return { data: data ?? (asked === undefined ? first : undefined), problem };
}
