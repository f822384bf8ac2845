import type { Level, Rules } from '@under-par/engine';
import type { ContestKind } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { type Attempt, type Deal, type Player, Prisma } from '../../platform/db/generated/client';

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

interface StoredRacer extends Pick<StoredReplay, 'id' | 'playerId' | 'name' | 'hidden'> {
  readonly place: number | null;
}

/** A race's attempts that count, by place. */
export function findRacers(db: Db, raceId: string): Promise<StoredRacer[]> {
  return db.$queryRaw`
    SELECT attempt.id, attempt.hidden, seat."playerId", player.name, seat.place
    FROM seat
    JOIN attempt ON attempt.id = seat."attemptId"
    JOIN player ON player.id = seat."playerId"
    WHERE seat."raceId" = ${raceId} AND NOT attempt.superseded
    ORDER BY seat.place, seat.lane`;
}
