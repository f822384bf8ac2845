'use client';

import { useSearchParams } from 'next/navigation';
import { type ReactNode, useMemo } from 'react';

import { isRefused, useQuery } from '@/api/query';

import { replayOfView, type Subject } from './subject';
import { Unavailable } from './unavailable';
import { ReplayViewer } from './viewer/replay-viewer';

/** A replay from the server. */
export function ReplayPage({ id }: { id: string }): ReactNode {
  const { data: view, problem } = useQuery('replay.get', { id });
  const search = useSearchParams().toString();
  const subject = useMemo(
    (): Subject | undefined => view && { from: 'server', view, replay: replayOfView(view) },
    [view],
  );
  if (!subject || isRefused(problem)) return <Unavailable problem={problem} />;
  return <ReplayViewer subject={subject} search={search} />;
}
