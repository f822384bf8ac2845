'use client';

import { PLAIN_RULES } from '@under-par/engine';
import { QUEUE_RULES, type QueueRace, type QueueView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { ReloadBanner, useProblemText } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { PlayerGate } from '@/features/players/player-gate';
import { type TimedGame, timingOf } from '@/features/race/timed/timed-game';
import { TimedTable } from '@/features/race/timed/timed-table';
import { Banner, useAttention } from '@/features/reminders/banner';
import { PageFrame } from '@/features/shell/page-frame';
import { Store, useStore } from '@/state/store';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';

import { Lobby } from './lobby';
import { QueueSession, raceIn } from './queue-session';
import { RatedResult, WarmUpResult } from './results';

export function QueuePage(): ReactNode {
  return (
    <PlayerGate>
      <Queue />
    </PlayerGate>
  );
}

/** Whether Back or a reload has led here. Only a new visit joins the queue without being asked. */
function hasBeenHere(): boolean {
  const state = typeof history === 'undefined' ? null : (history.state as object | null);
  return state !== null && 'wasInQueue' in state;
}

/** The wait, the race and its result, by turns. */
function Queue(): ReactNode {
  const t = useTranslations();
  const [session] = useState(() => new QueueSession(browserTransport, !hasBeenHere()));
  useEffect(() => {
    history.replaceState({ ...history.state, wasInQueue: true }, '');
    return session.open();
  }, [session]);
  const state = useStore(session.store);
  const queue = state.view;
  const race = queue ? raceIn(queue) : null;
  const isAtTable = race !== null && race.phase !== 'finished';
  const problemText = useProblemText(state, t(isAtTable ? 'room.reconnecting' : 'room.retrying'));
  const playerId = queue?.callerId ?? undefined;

  return (
    <>
      {queue && isAtTable ? (
        <RaceTable key={race.raceId} {...{ session, queue, race, problemText }} />
      ) : (
        <PageFrame title={t('queue.title')} lead={race ? undefined : t('queue.lead')}>
          {queue?.phase === 'finished' && race ? (
            <RatedResult race={race} playerId={playerId} onAgain={session.join} />
          ) : (
            <Lobby session={session} queue={queue} />
          )}
          {problemText && <Alert>{problemText}</Alert>}
          {queue?.warmUp && <WarmUpResult race={queue.warmUp} playerId={playerId} />}
        </PageFrame>
      )}
      {queue && <Call session={session} queue={queue} isAtTable={isAtTable} />}
      <ReloadBanner {...state} />
    </>
  );
}

interface Props {
  readonly session: QueueSession;
  readonly queue: QueueView;
}

/** Tells a player who is warming up, or in another tab, that their rated race is coming. */
function Call({ session, queue, isAtTable }: Props & { isAtTable: boolean }): ReactNode {
  const t = useTranslations('queue');
  const { matchInMs = null, at = 0 } = useStore(session.news) ?? {};
  const isMatched = queue.phase === 'waiting' && matchInMs !== null;
  useAttention(isMatched || queue.phase === 'countdown' ? t('found') : undefined);
  return isMatched && isAtTable && <Banner text={t('call')} endsAt={at + matchInMs} urgent />;
}

const UNMOVED = new Store({ seq: 0 });

function RaceTable(props: Props & { race: QueueRace; problemText: string | undefined }): ReactNode {
  const { session, queue, race, problemText } = props;
  const t = useTranslations();
  const { attempt, receivedAt } = useStore(session.store);
  const hasMoved = useStore<{ seq: number }>(attempt?.store ?? UNMOVED).seq > 0;
  const isRated = queue.warmUp === null;
  const game: TimedGame = {
    ...timingOf(race, QUEUE_RULES.capSeconds, receivedAt),
    kind: isRated ? 'rated' : 'warmUp',
    level: null,
    rules: PLAIN_RULES,
    format: 'speed',
    undo: false,
    perfect: null,
    playerId: queue.callerId ?? '',
    lanes: race.seats.map((seat) => ({ ...seat, kind: seat.bot ? 'bot' : 'person', away: false })),
    progress: session.progress,
    ghosts: [],
  };
  function news(): string | undefined {
    if (race.phase === 'countdown') return isRated ? undefined : t('queue.warmUpNews');
    return isRated && !hasMoved ? t('queue.firstMove') : undefined;
  }

  return (
    <TimedTable
      game={game}
      attempt={attempt}
      onEnd={() => attempt && session.end(attempt)}
      problemText={problemText}
      news={news()}
      afterwards={
        <>
          <p className="soft">{t(isRated ? 'queue.othersPlay' : 'room.othersPlay')}</p>
          {isRated && race.attempt?.final && (
            <Button onClick={() => void session.join()}>{t('queue.skip')}</Button>
          )}
        </>
      }
      action={
        isRated
          ? undefined
          : { label: t('queue.leave'), icon: 'x', run: () => void session.leave() }
      }
    />
  );
}
