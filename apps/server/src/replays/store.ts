import type { Level, Rules } from '@under-par/engine';
import type { ContestKind } from '@under-par/protocol';

import type { Db } from '../db/database';
import { type Attempt, type Deal, type Player, Prisma } from '../db/generated/client';

export type StoredReplay = Attempt &
  Pick<Deal, 'board' | 'perfect' | 'number'> &
  Pick<Player, 'name' | 'bot'> & { contest: ContestKind; rules: Rules; level: Level | null };

/** Names are joined at each read, so that a change of name shows everywhere. */
export const SELECT_REPLAYS = Prisma.sql`
  SELECT attempt.*, deal.rules, deal.level, deal.board, deal.perfect, deal.number,
    player.name, player.bot
  FROM attempt
  JOIN deal ON deal.id = attempt."dealId"
  JOIN player ON player.id = attempt."playerId"`;

export async function findReplay(db: Db, id: string): Promise<StoredReplay | undefined> {
  const [row] = await db.$queryRaw<StoredReplay[]>`
    ${SELECT_REPLAYS} WHERE attempt.id = ${id} AND NOT attempt.hidden`;
  return row;
}

/** A race's attempts, by place. */
export function findRacers(
  db: Db,
  raceId: string,
): Promise<{ id: string; place: number | null }[]> {
  return db.$queryRaw`
    SELECT attempt.id, seat.place FROM seat JOIN attempt ON attempt.id = seat."attemptId"
    WHERE seat."raceId" = ${raceId} AND NOT attempt.hidden
    ORDER BY seat.place, seat.lane`;
}
