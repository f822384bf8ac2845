// Whole logs. One can have 20,000 rows, so the database joins them and sends one.
import type { TimedLog } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import type { Batch } from '../../platform/db/generated/client';

/** A log that was played elsewhere, as the one row that holds it. */
export type PackedLog = Pick<Batch, 'actions'> & { readonly times: string };

export function unpackLog({ actions, times }: PackedLog): TimedLog {
  let latest = 0;
  // Two nodes' clocks may differ a little, and a log's times must never fall.
  const rising = (time: number): number => (latest = Math.max(latest, time));
  return { actions, times: (JSON.parse(`[${times}]`) as number[]).map(rising) };
}

/** The logs of those of these attempts that have one, by their ids. */
export async function readTimedLogs(
  db: Db,
  attemptIds: readonly string[],
): Promise<Map<string, TimedLog>> {
  if (attemptIds.length === 0) return new Map();
  // Raw SQL: rows are joined into text. Each action of a batch gets the batch's time.
  const rows = await db.$queryRaw<(PackedLog & { id: string })[]>`
    SELECT id, log.* FROM attempt, LATERAL (
      SELECT string_agg(actions, '' ORDER BY seq) AS actions, string_agg(
        coalesce(times, rtrim(repeat(ms || ',', length(actions)), ',')), ',' ORDER BY seq
      ) AS times
      FROM batch, LATERAL (SELECT round(date_part('epoch', at - "startedAt") * 1000)::bigint AS ms) since
      WHERE "attemptId" = attempt.id
    ) log
    WHERE id = ANY(${attemptIds}) AND log.actions IS NOT NULL`;
  return new Map(rows.map((row) => [row.id, unpackLog(row)]));
}
