'use client';

import type { Day } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { isRefused } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { ReloadBanner } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { PlayerGate } from '@/features/players/player-gate';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';

import { ClosedHole, NoRound } from './dead-ends';
import { HoleSession } from './hole-session';
import { HoleTable } from './hole-table';
import { isUnplayed } from './round';
import { useTurnover } from './use-round';

interface Props {
  readonly day: Day;
  readonly hole: number;
}

export function HolePage(props: Props): ReactNode {
  return (
    <PlayerGate>
      <Hole {...props} />
    </PlayerGate>
  );
}

function Hole({ day, hole }: Props): ReactNode {
  const t = useTranslations('daily');
  const [session] = useState(() => new HoleSession(browserTransport, day, hole));
  useEffect(() => session.open(), [session]);
  const round = useStore(session.round);
  const { attempt, status, problem } = useStore(session.store);
  const own = round?.holes[hole - 1];
  useTurnover(round, () => session.refreshRound());

  if (round && own && (problem === 'day-closed' || isUnplayed(own))) {
    return <ClosedHole round={round} hole={own} />;
  }
  if (isRefused(problem)) return <NoRound problem={problem} />;
  if (!round || !own || !attempt) {
    return (
      <PageFrame kicker={t('name')} title={t('hole', { hole })}>
        <QueryNote data={undefined} problem={problem} />
      </PageFrame>
    );
  }
  return (
    <>
      <HoleTable {...{ session, round, attempt, status, problem }} hole={own} />
      <ReloadBanner status={status} />
    </>
  );
}
