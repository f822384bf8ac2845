'use client';

import { NO_NAME, type TournamentView } from '@under-par/protocol';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { isRefused } from '@/api/query';
import { ReloadBanner, useProblemText } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { ReportButton } from '@/features/moderation/report';
import { CodeForm } from '@/features/race/code-form';
import { useAttention } from '@/features/reminders/banner';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { Alert } from '@/ui/alert';
import { Stacks } from '@/ui/panel';
import { Sentence } from '@/ui/sentence';

import { OwnCard } from './card';
import { useSince } from './countdown';
import { HoleTable } from './hole-table';
import { NextStep } from './next-step';
import { OrganiserPanel } from './organiser-panel';
import { HoleList, Invitation } from './panels';
import { Standings } from './standings';
import { stepOf } from './step';
import { TournamentSession, type TournamentState } from './tournament-session';
import { useTournamentName } from './words';

/** How long a finished hole stays on the table of a live tournament. */
const RESULT_MS = 3000;

/** The hole on the table is in the address, so that Back leaves it and a reload keeps it. */
function goTo(hole: number | undefined, how: 'pushState' | 'replaceState'): void {
  history[how](null, '', hole === undefined ? location.pathname : `?hole=${hole}`);
}

export function TournamentPage({ id }: { id: string }): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const asked = Number(useSearchParams().get('hole')) || undefined;
  const [session] = useState(() => new TournamentSession(browserTransport, id));
  useEffect(() => session.choose(asked), [session, asked]);
  useEffect(() => session.open(), [session]);
  const state = useStore(session.store);
  const { view, attempt, problem } = state;
  const table = view?.table?.hole === asked ? view?.table : undefined;
  const problemText = useProblemText(state, t(table ? 'room.reconnecting' : 'room.retrying'));
  const sinceMs = useSince(view);
  useLiveHoles(view, asked, sinceMs);

  if (!view && isRefused(problem) && problem !== 'outdated') {
    return (
      <DeadEnd title={t('tournament.unknown')} lead={wordsFor('unknown-tournament')}>
        <CodeForm />
      </DeadEnd>
    );
  }
  return (
    <>
      {!view ? (
        <PageFrame wide title={t('tournament.name')}>
          <p role="status">{problemText ?? t('common.loading')}</p>
        </PageFrame>
      ) : table && attempt ? (
        <HoleTable
          key={table.hole}
          {...{ session, view, attempt, problemText }}
          hole={table.hole}
          step={stepOf(view.tournament, sinceMs)}
          onGo={(hole) => goTo(hole, 'replaceState')}
        />
      ) : (
        <Overview
          {...{ session, view, sinceMs }}
          problemText={problemText ?? (view.refusal && wordsFor(view.refusal.problem))}
        />
      )}
      <ReloadBanner {...state} />
    </>
  );
}

/** In a live tournament each hole comes by itself, with the standings in between. */
function useLiveHoles(
  view: TournamentState | undefined,
  asked: number | undefined,
  sinceMs: number,
): void {
  const t = useTranslations('tournament');
  const isLive = view?.tournament.plan?.preset === 'live';
  const step = view && stepOf(view.tournament, sinceMs);
  const due = isLive && (step?.to === 'play' || step?.to === 'resume') ? step.hole.hole : undefined;
  const isOver = isLive && asked !== undefined && asked !== due;
  useAttention(due === undefined || !document.hidden ? undefined : t('hole', { hole: due }));
  // Each comes only once, so that an organiser can leave the table for their controls.
  const lastCome = useRef<number>(undefined);
  useEffect(() => {
    if (asked !== undefined) lastCome.current = asked;
    else if (due !== undefined && due !== lastCome.current) goTo(due, 'replaceState');
    if (!isOver) return undefined;
    const timer = setTimeout(() => goTo(undefined, 'replaceState'), RESULT_MS);
    return () => clearTimeout(timer);
  }, [asked, due, isOver]);
}

interface Props {
  readonly session: TournamentSession;
  readonly view: TournamentState;
  readonly sinceMs: number;
  readonly problemText: string | undefined;
}

/** A tournament away from its table: the one thing to do, and then the standings. */
function Overview({ session, view, sinceMs, problemText }: Props): ReactNode {
  const t = useTranslations('tournament');
  const nameOf = useTournamentName();
  const { tournament } = view;
  const isOver = tournament.phase === 'finished';
  const refresh = (): Promise<void> => session.refresh();
  return (
    <PageFrame
      wide
      kicker={`${t('name')} · ${t('players', { count: tournament.players })}`}
      title={<Sentence>{nameOf(tournament)}</Sentence>}
      lead={useTerms(tournament)}
    >
      <Stacks
        main={
          <>
            <NextStep {...{ session, view, sinceMs }} onPlay={(hole) => goTo(hole, 'pushState')} />
            {problemText && <Alert>{problemText}</Alert>}
            {isOver && !tournament.cancelled && <OwnCard tournament={tournament} />}
            {!tournament.cancelled && <Standings tournament={tournament} onChange={refresh} />}
          </>
        }
        side={
          <>
            {!isOver && <Invitation tournament={tournament} />}
            {tournament.isOrganiser && (
              <OrganiserPanel {...{ tournament, sinceMs }} onChange={refresh} />
            )}
            <HoleList {...{ tournament, sinceMs }} onPlay={(hole) => goTo(hole, 'pushState')} />
            {!tournament.weekly && !tournament.isOrganiser && tournament.name !== NO_NAME && (
              <ReportButton of={{ tournament: tournament.id, name: tournament.name }} />
            )}
          </>
        }
      />
    </PageFrame>
  );
}

function useTerms({ holes, counted, level, undo }: TournamentView): string {
  const t = useTranslations();
  const terms = [
    t('tournament.terms', { holes: holes.length, counted, dropped: holes.length - counted }),
    t(`level.name.${level}`),
    !undo && t('noUndo.name'),
  ];
  return terms.filter(Boolean).join(' · ');
}
