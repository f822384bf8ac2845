'use client';

import { RULES_OF_LEVEL } from '@under-par/engine';
import { FORMAT_RULES } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { ReloadBanner, useProblemText } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { player } from '@/features/players/player';
import { PlayerGate } from '@/features/players/player-gate';
import { FIRST_SETTINGS } from '@/features/race/race-settings';
import { freshLane, type TimedGame, timingOf } from '@/features/race/timed/timed-game';
import { TimedTable } from '@/features/race/timed/timed-table';
import { DeadEnd } from '@/features/shell/dead-end';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';

import { ChallengeCard } from './challenge-card';
import { NewChallengeButton } from './challenge-list';
import { ChallengeSession } from './challenge-session';

/** A challenge: its table while the player's attempt runs, and its card before and after. */
export function ChallengePage({ id }: { id: string }): ReactNode {
  return (
    <PlayerGate>
      <OpenChallenge id={id} />
    </PlayerGate>
  );
}

function OpenChallenge({ id }: { id: string }): ReactNode {
  const [session] = useState(() => new ChallengeSession(browserTransport, id));
  const state = useStore(session.store);
  useEffect(() => session.open(), [session]);
  return (
    <>
      <Challenge session={session} />
      <ReloadBanner {...state} />
    </>
  );
}

function Challenge({ session }: { session: ChallengeSession }): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const self = useStore(player);
  const state = useStore(session.store);
  const ghosts = useStore(session.ghosts);
  const { view: challenge, receivedAt, attempt, problem } = state;

  const problemText = useProblemText(state, t('room.reconnecting'));
  if (problem === 'unknown-challenge' || problem === 'bad-input') {
    return (
      <DeadEnd title={t('challenge.unknown')} lead={wordsFor('unknown-challenge')}>
        <NewChallengeButton big settings={FIRST_SETTINGS} />
      </DeadEnd>
    );
  }
  if (!challenge) {
    return (
      <PageFrame title={t('room.kind.challenge')} wide>
        <p role="status">{problemText ?? t('common.loading')}</p>
      </PageFrame>
    );
  }
  if (challenge.endsInMs === null) {
    const onStart = (): Promise<void> => session.start();
    return <ChallengeCard {...{ challenge, problemText, onStart }} playerId={self?.id} />;
  }

  const { level, format, capSeconds } = challenge;
  const own = freshLane(self?.id ?? '', self?.name ?? '');
  const game: TimedGame = {
    ...timingOf(challenge, capSeconds, receivedAt),
    kind: 'challenge',
    level,
    rules: RULES_OF_LEVEL[level],
    format,
    perfect: FORMAT_RULES[format].showsPerfect ? (challenge.attempt?.goal ?? null) : null,
    playerId: own.playerId,
    lanes: [own],
    ghosts,
  };
  return (
    <TimedTable
      game={game}
      attempt={attempt}
      problemText={problemText}
      onEnd={() => attempt && session.end(attempt)}
    />
  );
}
