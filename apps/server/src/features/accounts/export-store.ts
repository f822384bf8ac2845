import type { Format, Placing, SoloEntry } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { isOpenTo, type Viewer } from '../attempts/access-store';
import { ranked } from '../challenges/challenge';
import { findEntries } from '../challenges/store';
import { readPlacings } from '../leaderboards/store';
import { exportRacing, type RacingExport } from '../rooms/belongings-store';
import { exportSolo } from '../solo/store';

interface ExportedAttempt {
  readonly id: string;
  readonly contest: string;
  readonly contestId: string;
  readonly level: string | null;
  readonly rules: string;
  /** The whole deal, once the replay is open. */
  readonly board: string | null;
  readonly score: number;
  readonly cleanScore: number;
  readonly line: string;
  readonly startedAt: Date;
  readonly finalAt: Date | null;
  /** After a merge, another attempt at its contest counts instead. */
  readonly superseded: boolean;
  /** In its race, on its hole's board or on its challenge's. */
  readonly place: number | null;
  /** Each batch of actions, with its time from the start. */
  readonly log: readonly (readonly [ms: number, actions: string])[];
}

export interface Export extends RacingExport {
  readonly format: 'under-par-export';
  readonly version: 1;
  readonly player: {
    readonly id: string;
    readonly name: string;
    readonly hiddenName: string | null;
    readonly username: string | null;
    readonly createdAt: Date;
  };
  readonly sessions: readonly { readonly createdAt: Date; readonly expiresAt: Date }[];
  readonly attempts: readonly ExportedAttempt[];
  readonly solo: readonly SoloEntry[];
  /** Their row on each daily, weekly and all-time board. */
  readonly standings: readonly (Partial<Placing> & {
    readonly board: string;
    readonly holes: number;
    readonly score: number;
  })[];
}

/** Everything that is stored about a player, but for their secrets. */
export async function readExport(db: Db, viewer: Viewer & { playerId: string }): Promise<Export> {
  const { id, name, hiddenName, createdAt, user, standings } = await db.player.findUniqueOrThrow({
    where: { id: viewer.playerId },
    include: {
      user: {
        select: { username: true, sessions: { select: { createdAt: true, expiresAt: true } } },
      },
      standings: { select: { board: true, holes: true, score: true }, orderBy: { board: 'asc' } },
    },
  });
  const attempts = await db.$queryRaw<Omit<ExportedAttempt, 'place'>[]>`
    SELECT attempt.id, contest, "contestId", level, rules,
      CASE WHEN ${isOpenTo(viewer)} THEN board END AS board,
      "bestScore" AS score, "cleanScore", "bestLine" AS line, "startedAt", "finalAt", superseded,
      (SELECT coalesce(json_agg(json_build_array(
          round(extract(epoch FROM at - "startedAt") * 1000), actions) ORDER BY batch.seq), '[]')
        FROM batch WHERE "attemptId" = attempt.id) AS log
    FROM attempt JOIN deal ON deal.id = "dealId"
    WHERE "playerId" = ${id} ORDER BY "startedAt", attempt.id`;
  const racing = await exportRacing(db, id);
  const placings = await readPlacings(
    db,
    id,
    standings.map(({ board }) => board),
  );
  const places = new Map([
    ...racing.seats.map(({ attemptId, place }) => [attemptId, place] as const),
    ...(await readChallengePlaces(db, viewer)),
  ]);
  // A hole's board has the hole's id for its name.
  const placeOf = ({ id, contestId, superseded }: (typeof attempts)[number]): number | null =>
    superseded ? null : (places.get(id) ?? placings.get(contestId)?.place ?? null);
  return {
    format: 'under-par-export',
    version: 1,
    player: { id, name, hiddenName, username: user?.username ?? null, createdAt },
    sessions: user?.sessions ?? [],
    attempts: attempts.map((attempt) => ({ ...attempt, place: placeOf(attempt) })),
    standings: standings.map((standing) => ({ ...standing, ...placings.get(standing.board) })),
    solo: await exportSolo(db, id),
    ...racing,
  };
}

/** By attempt. A challenge stores no places, so each is ranked as its page ranks it. */
async function readChallengePlaces(
  db: Db,
  { playerId, now }: Viewer,
): Promise<Map<string, number>> {
  const challenges = await db.$queryRaw<{ id: string; format: Format }[]>`
    SELECT id, format FROM challenge
    WHERE id IN (SELECT "contestId" FROM attempt WHERE "playerId" = ${playerId})`;
  const places = new Map<string, number>();
  for (const { id, format } of challenges) {
    const rows = ranked(format, await findEntries(db, id, now));
    const own = rows.find((row) => row.playerId === playerId);
    if (own) places.set(own.attemptId, own.place);
  }
  return places;
}
