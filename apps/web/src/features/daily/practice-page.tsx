'use client';

import { parseBoard, unwrap } from '@under-par/engine';
import type { Day } from '@under-par/protocol';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';

import { api } from '@/api/client';
import { isRefused, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { PageFrame } from '@/features/shell/page-frame';
import { boardHref } from '@/features/solo/deal-id';

import { NoRound } from './no-round';

/** Takes an open hole's deal to the solo table, where it has hints and no board. */
export function PracticePage({ day, hole }: { day: Day; hole: number }): ReactNode {
  const t = useTranslations('daily');
  const router = useRouter();
  const query = useQuery(['practice', day, hole], () => api.daily.practice.query({ day, hole }));
  const { data, problem } = query;
  useEffect(() => {
    if (data) router.replace(boardHref(data.rules, unwrap(parseBoard(data.board))));
  }, [data, router]);
  if (isRefused(problem)) return <NoRound problem={problem} />;
  return (
    <PageFrame title={t('hole', { hole })}>
      <QueryNote data={undefined} problem={problem} />
    </PageFrame>
  );
}
