'use client';

import { RULES_OF_LEVEL } from '@under-par/engine';
import { FORMAT_RULES } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { useProblemWords } from '@/api/problem';
import { useTrouble } from '@/features/attempt/trouble';
import { player } from '@/features/players/player';
import { PlayerGate } from '@/features/players/player-gate';
import { freshLane, type Heat, timingOf } from '@/features/race/heat/heat';
import { HeatTable } from '@/features/race/heat/heat-table';
import { FIRST_SETTINGS } from '@/features/race/race-settings';
import { DeadEnd } from '@/features/shell/dead-end';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';

import { ChallengeCard } from './challenge-card';
import { NewChallengeButton } from './challenge-list';
import { ChallengeSession } from './challenge-session';

/** A challenge: its card before and after, and its table from the player's countdown to their end. */
export function ChallengePage({ id }: { id: string }): ReactNode {
  return (
    <PlayerGate>
      <Visit id={id} />
    </PlayerGate>
  );
}

function Visit({ id }: { id: string }): ReactNode {
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const self = useStore(player);
  const [session] = useState(() => new ChallengeSession(id));
  const state = useStore(session.store);
  const { challenge, receivedAt, attempt, ghosts, problem } = state;
  useEffect(() => session.open(), [session]);

  const trouble = useTrouble(state, t('room.reconnecting'));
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
        <p role="status">{trouble ?? t('common.loading')}</p>
      </PageFrame>
    );
  }
  if (challenge.endsInMs === null) {
    const onStart = (): Promise<void> => session.start();
    return <ChallengeCard {...{ challenge, trouble, onStart }} playerId={self?.id} />;
  }

  const { level, format, capSeconds } = challenge;
  const own = freshLane(self?.id ?? '', self?.name ?? '');
  const heat: Heat = {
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
    <HeatTable
      heat={heat}
      attempt={attempt}
      trouble={trouble}
      onEnd={() => attempt && session.end(attempt)}
    />
  );
}
