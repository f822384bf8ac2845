import { isOpenTo, type Viewer } from '../attempts/access-store';
import type { Db } from '../db/database';
import { exportRacing, type RacingExport } from '../rooms/belongings-store';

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
  readonly standings: readonly {
    readonly board: string;
    readonly holes: number;
    readonly score: number;
  }[];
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
  const attempts = await db.$queryRaw<ExportedAttempt[]>`
    SELECT attempt.id, contest, "contestId", level, rules,
      CASE WHEN ${isOpenTo(viewer)} THEN board END AS board,
      "bestScore" AS score, "cleanScore", "bestLine" AS line, "startedAt", "finalAt",
      (SELECT coalesce(json_agg(json_build_array(
          round(extract(epoch FROM at - "startedAt") * 1000), actions) ORDER BY batch.seq), '[]')
        FROM batch WHERE "attemptId" = attempt.id) AS log
    FROM attempt JOIN deal ON deal.id = "dealId"
    WHERE "playerId" = ${id} ORDER BY "startedAt", attempt.id`;
  return {
    format: 'under-par-export',
    version: 1,
    player: { id, name, hiddenName, username: user?.username ?? null, createdAt },
    sessions: user?.sessions ?? [],
    attempts,
    standings,
    ...(await exportRacing(db, id)),
  };
}
