// The reads that compare attempts across features: which of two at one contest is to count.
import { type ClashView, contestsWhere, dayOf } from '@under-par/protocol';

import { msBetween } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import type { Prisma } from '../../platform/db/generated/client';
import type { Clash } from '../players';

const include = { entry: true, seat: true } as const;
type Rival = Prisma.AttemptGetPayload<{ include: typeof include }>;

/**
 * The contests that both players began, oldest first. A clash has a `view`, to ask the player
 * about, if the attempt that it displaces was played.
 */
export async function findClashes(
  db: Db,
  guestId: string,
  playerId: string,
): Promise<(Clash & { view: ClashView | undefined })[]> {
  const counting = { superseded: false };
  const begun = await db.attempt.findMany({
    where: { ...counting, playerId: guestId },
    select: { contestId: true },
  });
  const contestId = { in: begun.map((attempt) => attempt.contestId) };
  const attempts = await db.attempt.findMany({
    where: { ...counting, contestId, playerId: { in: [guestId, playerId] } },
    orderBy: [{ startedAt: 'asc' }, { contestId: 'asc' }],
    include,
  });

  return attempts.flatMap((first, index) => {
    const second = attempts.find((other, at) => at > index && other.contestId === first.contestId);
    if (!second) return [];
    const [kept, displaced] = compare(first, second) <= 0 ? [first, second] : [second, first];
    const [guest, player] = first.playerId === guestId ? [first, second] : [second, first];
    const contest = first.contest as ClashView['contest'];
    const view = {
      contest,
      day: first.entry?.day ?? dayOf(first.startedAt),
      hole: first.entry?.hole ?? null,
      counts: kept === guest ? 'guest' : 'player',
      guestScore: guest.bestScore,
      playerScore: player.bestScore,
    } as const;
    const ids = { contestId: first.contestId, keptId: kept.id, displacedId: displaced.id };
    return { ...ids, view: displaced.seq > 0 ? view : undefined };
  });
}

/**
 * Negative if `a` is to count. An attempt with no action gives way to one that was played or signed
 * for. Otherwise the earlier start counts, so that a second browser is no second try. In a race,
 * where all start together, that leaves the better place or result.
 */
function compare(a: Rival, b: Rival): number {
  const effort = ({ seq, entry }: Rival): number =>
    seq > 0 ? 2 : Number(typeof entry?.score === 'number');
  const place = ({ seat }: Rival): number => seat?.place ?? Number.MAX_SAFE_INTEGER;
  return (
    effort(b) - effort(a) ||
    msBetween(b.startedAt, a.startedAt) ||
    place(a) - place(b) ||
    a.bestScore - b.bestScore ||
    a.bestMs - b.bestMs ||
    (a.seat?.lane ?? 0) - (b.seat?.lane ?? 0) ||
    a.id.localeCompare(b.id)
  );
}

/**
 * Played attempts that do not count because an untouched one does, the earliest first. Where all
 * start together there are none, since the better attempt was kept.
 */
export async function findWronglyDisplaced(
  db: Db,
): Promise<{ id: string; playerId: string; untouchedId: string }[]> {
  // Raw SQL: it joins a table to itself on two columns, and every node runs it as it starts.
  return db.$queryRaw`
    SELECT DISTINCT ON (untouched.id) played.id, played."playerId", untouched.id AS "untouchedId"
    FROM attempt played JOIN attempt untouched USING ("contestId", "playerId")
    WHERE played.superseded AND played.seq > 0 AND NOT played.hidden
      AND played.contest = ANY(${contestsWhere('startsTogether', false)}) AND NOT untouched.superseded AND untouched.seq = 0
    ORDER BY untouched.id, played."startedAt", played.id`;
}
