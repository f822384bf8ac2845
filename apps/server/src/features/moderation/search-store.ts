// Players and their results, as a moderator looks them up.
import type { ContestKind, ModeratedPlayer, ResultView } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { Attempt } from '../../platform/db/generated/client';
import { openReplays, type Viewer } from '../attempts';
import type { Person } from '../players';

export interface FoundPlayer extends Person {
  /** The latest, first. */
  readonly attempts: readonly Pick<
    Attempt,
    'id' | 'contest' | 'contestId' | 'bestScore' | 'hidden'
  >[];
}

const MOST_FOUND = 20;
const LATEST = { ofFound: 10, inDossier: 30 };

/** By id, or by a part of the name. */
export function findPlayers(db: Db, text: string): Promise<FoundPlayer[]> {
  const part = { contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } as const;
  return db.player.findMany({
    where: {
      OR: [{ id: text }, { name: part }, { hiddenName: part }],
      mergedInto: null,
      deletedAt: null,
      bot: false,
    },
    orderBy: { createdAt: 'desc' },
    take: MOST_FOUND,
    include: {
      attempts: {
        orderBy: { startedAt: 'desc' },
        take: LATEST.ofFound,
        select: { id: true, contest: true, contestId: true, bestScore: true, hidden: true },
      },
    },
  });
}

export function moderatedView({
  id,
  name,
  hiddenName,
  bannedAt,
  moderator,
}: Person): ModeratedPlayer {
  return { playerId: id, name, hiddenName, banned: bannedAt !== null, moderator };
}

/** A player's latest results, or else the given ones of theirs. */
export async function findResults(
  db: Db,
  viewer: Viewer,
  playerId: string,
  ids?: string[],
): Promise<ResultView[]> {
  const attempts = await db.attempt.findMany({
    where: { playerId, id: { in: ids }, seq: { gt: 0 } },
    orderBy: { startedAt: 'desc' },
    take: ids ? undefined : LATEST.inDossier,
  });
  const open = await openReplays(
    db,
    attempts.map(({ id }) => id),
    { ...viewer, seesHidden: true },
  );
  return attempts.map(({ id, contest, startedAt, bestScore: score, hidden }) => ({
    id,
    contest: contest as ContestKind,
    startedAt: startedAt.toISOString(),
    score,
    hidden,
    isOpen: open.has(id),
  }));
}
