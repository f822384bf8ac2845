import { randomUUID } from 'node:crypto';

import { ok, PAR, refuse, type Result } from '@under-par/engine';

import type { Clock } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { beginAttempts, type StoredAttempt, unplayedAttempt } from '../attempts';
import { lockPlayers } from '../players';
import { findStarters, holdOpenHole, insertEntries, type OpenHole } from './entry-store';
import { contestIdOf } from './tournament';

export interface HoleKey {
  readonly id: string;
  readonly hole: number;
}

export type Started = Result<StoredAttempt, 'removed-from-tournament' | 'hole-over'>;

/** Begins or resumes attempts. Gives nothing for a player who has not joined, or has just been merged or deleted. */
export async function start(
  tx: Db,
  clock: Clock,
  key: HoleKey,
  playerIds: readonly string[],
): Promise<Map<string, Started>> {
  await lockPlayers(tx, playerIds);
  const hole = await holdOpenHole(tx, key.id, key.hole);
  const starters = await findStarters(tx, key, playerIds);
  const now = clock.now();
  const newIds = [...starters].flatMap(([id, one]) => (one.removed || one.attempt ? [] : id));
  const isOpen = hole !== undefined && now < hole.closesAt;
  const begun = isOpen && newIds.length > 0 ? await begin(tx, key, hole, newIds, now) : undefined;
  const outcomes = new Map<string, Started>();
  for (const [playerId, { removed, attempt = begun?.get(playerId) }] of starters) {
    if (removed) outcomes.set(playerId, refuse('removed-from-tournament'));
    else outcomes.set(playerId, attempt ? ok(attempt) : refuse('hole-over'));
  }
  return outcomes;
}

async function begin(
  tx: Db,
  { id: tournamentId, hole }: HoleKey,
  open: OpenHole,
  playerIds: readonly string[],
  now: Date,
): Promise<Map<string, StoredAttempt>> {
  const { dealId, undo, perfect, closesAt } = open;
  const terms = {
    contest: 'tournament',
    contestId: contestIdOf(tournamentId, hole),
    dealId,
    // Players are sent the goal. Without undo, the perfect score would say something of the stock.
    goal: undo ? perfect : PAR,
    undo,
    startedAt: now,
    closesAt,
    opensAt: closesAt,
  } as const;
  const attempts = playerIds.map((playerId) => ({ id: randomUUID(), playerId }));
  await beginAttempts(tx, terms, attempts);
  await insertEntries(
    tx,
    attempts.map(({ id, playerId }) => ({ attemptId: id, tournamentId, playerId, hole })),
  );
  // All begin alike, so the deal is read once.
  const unplayed = unplayedAttempt({ id: '', playerId: '', ...terms }, open);
  return new Map(attempts.map((own) => [own.playerId, { ...unplayed, ...own }]));
}
