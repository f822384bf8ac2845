'use client';

import type { Day } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { isRefused } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { PlayerGate } from '@/features/players/player-gate';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';

import { ClosedHole } from './closed-hole';
import { HoleSession } from './hole-session';
import { HoleTable } from './hole-table';
import { NoRound } from './no-round';
import { isUnplayed } from './round';
import { useTurnover } from './use-turnover';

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
  const [session] = useState(() => new HoleSession(day, hole));
  useEffect(() => session.open(), [session]);
  const { round, attempt, ...state } = useStore(session.store);
  const { problem } = state;
  const own = round?.holes[hole - 1];
  useTurnover(round, () => session.refresh());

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
  return <HoleTable {...state} session={session} round={round} hole={own} attempt={attempt} />;
}
