'use client';

import { parseBoard, unwrap } from '@under-par/engine';
import type { Day } from '@under-par/protocol';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';

import { isRefused, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { PageFrame } from '@/features/shell/page-frame';
import { boardHref } from '@/features/solo/deal-id';

import { ClosedHole, NoRound } from './dead-ends';
import { isOpen } from './round';
import { useRound } from './use-round';

/** Takes an open hole's deal to the solo table, where it has hints and is not ranked. */
export function PracticePage({ day, hole }: { day: Day; hole: number }): ReactNode {
  const t = useTranslations('daily');
  const router = useRouter();
  const round = useRound(day).data;
  const own = round?.holes[hole - 1];
  const isClosed = round && own && !isOpen(round, own);
  // A hole that opens while the player waits here is asked for again.
  const { data, problem } = useQuery('daily.practice', { day, hole }, { scope: isClosed });
  useEffect(() => {
    if (data) router.replace(boardHref(data.rules, unwrap(parseBoard(data.board)), { day, hole }));
  }, [data, day, hole, router]);

  const isHeldBack = problem === 'hole-closed';
  if (isHeldBack && isClosed) return <ClosedHole round={round} hole={own} />;
  if (isRefused(problem) && !isHeldBack) return <NoRound problem={problem} />;
  return (
    <PageFrame title={t('hole', { hole })}>
      <QueryNote data={undefined} problem={isHeldBack ? undefined : problem} />
    </PageFrame>
  );
}
