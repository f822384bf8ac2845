import { NO_NAME } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { PlayerData } from '../players';
import { RESULTS } from './entry-store';
import { lockTournamentsOf, reviseResults } from './store';

export const tournamentData: PlayerData = {
  lock: lockTournamentsOf,

  async merge(tx, { fromId, toId, clashes }) {
    const [from, to] = [{ playerId: fromId }, { playerId: toId }];
    await reviseResults(tx, await findIdsOf(tx, fromId));
    await tx.tournament.updateMany({ where: { organiserId: fromId }, data: { organiserId: toId } });
    const displacedIds = clashes.map(({ displacedId }) => displacedId);
    await tx.tournamentEntry.deleteMany({ where: { attemptId: { in: displacedIds } } });
    await tx.tournamentEntry.updateMany({ where: from, data: to });

    // Signing in is no way round a removal.
    const removedGuest = { entrants: { some: { ...from, removed: true } } };
    await tx.entrant.updateMany({
      where: { ...to, tournament: removedGuest },
      data: { removed: true },
    });
    await tx.entrant.deleteMany({ where: { ...from, tournament: { entrants: { some: to } } } });
    await tx.entrant.updateMany({ where: from, data: to });
  },

  /** The tournaments that they organise go on, but do not repeat, and lose the name that nobody now answers for. */
  async erase(tx, playerId) {
    await reviseResults(tx, await findIdsOf(tx, playerId));
    const data = { organiserId: null, repeats: false, name: NO_NAME, hiddenName: null };
    await tx.tournament.updateMany({ where: { organiserId: playerId }, data });
    await tx.tournamentEntry.deleteMany({ where: { playerId } });
    await tx.entrant.deleteMany({ where: { playerId } });
  },

  async export(db, playerId) {
    const tournaments = await db.tournament.findMany({
      where: { id: { in: await findIdsOf(db, playerId) } },
      orderBy: { startsAt: 'asc' },
      include: { entrants: { where: { playerId } } },
    });
    return {
      tournaments: tournaments.map(({ id, name, startsAt, organiserId, entrants: [own] }) => ({
        id,
        name,
        startsAt,
        organiser: organiserId === playerId,
        joinedAt: own?.joinedAt ?? null,
        removed: own?.removed ?? false,
        champion: own?.champion ?? false,
      })),
    };
  },

  async places(db, playerId) {
    // Raw SQL: it joins a table to itself.
    const rows = await db.$queryRaw<{ attemptId: string; place: number }[]>`
      SELECT "attemptId", 1 + (
        SELECT count(*)::int FROM ${RESULTS} other JOIN entrant USING ("tournamentId", "playerId")
        WHERE "tournamentId" = own."tournamentId" AND hole = own.hole AND score < own.score AND NOT removed
      ) AS place
      FROM ${RESULTS} own WHERE "playerId" = ${playerId}`;
    return rows.map(({ attemptId, place }) => [attemptId, place]);
  },
};

/** The tournaments that a player organises or has joined. */
async function findIdsOf(db: Db, playerId: string): Promise<string[]> {
  const joined = await db.entrant.findMany({ where: { playerId } });
  const organised = await db.tournament.findMany({ where: { organiserId: playerId } });
  return [...joined.map(({ tournamentId }) => tournamentId), ...organised.map(({ id }) => id)];
}
