import { LEVELS } from '@under-par/engine';
import type { BrowseInput } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { isOpenTo, type Viewer } from '../attempts/access-store';
import { SELECT_REPLAYS, type StoredReplay } from './store';

const DAY_MS = 86_400_000;

type Filter = Pick<BrowseInput, 'level' | 'playerId'>;

interface Window {
  readonly skip: number;
  readonly take: number;
}

export function listRecent(
  db: Db,
  filter: Filter,
  viewer: Viewer,
  { skip, take }: Window,
): Promise<StoredReplay[]> {
  return db.$queryRaw`
    ${SELECT_REPLAYS}
    WHERE attempt."finalAt" IS NOT NULL AND ${isListed(filter, viewer)}
    ORDER BY attempt."finalAt" DESC, attempt.id
    OFFSET ${skip} LIMIT ${take}`;
}

/**
 * The best line on each deal of the last 24 hours: the nearest to perfect first, then the hardest.
 * It is a ranking, so a game whose player vouches for it alone has no part in it.
 */
export function listBest(
  db: Db,
  filter: Filter,
  viewer: Viewer,
  { skip, take }: Window,
): Promise<StoredReplay[]> {
  return db.$queryRaw`
    ${SELECT_REPLAYS}
    WHERE attempt.id IN (
      SELECT DISTINCT ON (attempt."dealId") attempt.id
      FROM attempt
      JOIN deal ON deal.id = attempt."dealId"
      JOIN player ON player.id = attempt."playerId"
      WHERE attempt."finalAt" > ${new Date(viewer.now.getTime() - DAY_MS)}
        AND attempt.contest <> 'shared' AND NOT attempt.superseded AND ${isListed(filter, viewer)}
      ORDER BY attempt."dealId", attempt."bestScore", attempt."bestMs", attempt.id
    )
    ORDER BY attempt."bestScore" - deal.perfect, array_position(${LEVELS}::text[], deal.level) DESC,
      attempt."bestMs", attempt.id
    OFFSET ${skip} LIMIT ${take}`;
}

/** The other lines on a replay's deal: the viewer's own first, then the best. */
export function listRivals(
  db: Db,
  { id, dealId }: StoredReplay,
  viewer: Viewer,
  take: number,
): Promise<StoredReplay[]> {
  return db.$queryRaw`
    ${SELECT_REPLAYS}
    WHERE attempt."dealId" = ${dealId} AND attempt.id <> ${id} AND attempt.seq > 0
      AND ${isOpenTo(viewer)}
    ORDER BY attempt."playerId" = ${viewer.playerId} DESC, attempt."bestScore", attempt."bestMs",
      attempt.id
    LIMIT ${take}`;
}

/** Lists leave out attempts with nothing to watch, and bots unless they are asked for. */
function isListed({ level, playerId }: Filter, viewer: Viewer): Prisma.Sql {
  return Prisma.sql`attempt.seq > 0
    AND ${playerId ? Prisma.sql`attempt."playerId" = ${playerId}` : Prisma.sql`NOT player.bot`}
    ${level ? Prisma.sql`AND deal.level = ${level}` : Prisma.empty}
    AND ${isOpenTo(viewer)}`;
}
