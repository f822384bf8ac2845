import type { ReactNode } from 'react';

import { api } from '@/api/client';
import { useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';

import { RoundCard } from './round-card';

/** Today's scorecard, for the home page. */
export function TodaysCard(): ReactNode {
  const query = useQuery(['today'], () => api.daily.round.query({}), 60_000);
  return query.data ? <RoundCard round={query.data} /> : <QueryNote {...query} />;
}
