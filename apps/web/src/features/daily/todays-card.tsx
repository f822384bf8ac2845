import type { ReactNode } from 'react';
import { mutate } from 'swr';

import { api } from '@/api/client';
import { useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';

import { RoundCard } from './round-card';
import { useTurnover } from './use-turnover';

const KEY = ['today'];

/** Today's scorecard, for the home page. */
export function TodaysCard(): ReactNode {
  const query = useQuery(KEY, () => api.daily.round.query({}), 60_000);
  useTurnover(query.data, () => mutate(KEY));
  return query.data ? <RoundCard round={query.data} /> : <QueryNote {...query} />;
}
