import type { Query } from '../site';

/** Each finds the rows that break a rule of rated races or the Medal. */
const RULES: Readonly<Record<string, string>> = {
  'is in a settled race, and has not been rated': `
    SELECT "attemptId" AS id FROM rated_seat JOIN race ON race.id = "raceId"
    WHERE "settledAt" IS NOT NULL AND change IS NULL`,
  'has a rating that its races do not add up to': `
    SELECT "playerId" AS id FROM rating FULL JOIN (
      SELECT "playerId", count(*) AS seats, sum(change) AS total FROM rated_seat
      WHERE change IS NOT NULL GROUP BY 1
    ) rated USING ("playerId")
    WHERE (races, round(rating::numeric)) IS DISTINCT FROM (seats, 1500 + total)`,
  'was played while its player was in another rated race': `
    SELECT one.id FROM attempt one JOIN attempt other USING ("playerId")
    WHERE one.id <> other.id AND one."startedAt" >= other."startedAt" AND one."startedAt" < other."finalAt"
      AND one.id IN (SELECT "attemptId" FROM rated_seat) AND other.id IN (SELECT "attemptId" FROM rated_seat)`,
  'is a finished Medal that is not on its leaderboard with its strokes lost': `
    SELECT attempt.id FROM medal_entry JOIN attempt ON attempt.id = "attemptId"
      LEFT JOIN standing ON standing."attemptId" = attempt.id
    WHERE "finalAt" IS NOT NULL AND (lost IS NULL OR rank IS DISTINCT FROM lost - 100000)`,
  'is a leaderboard whose counts differ from its rows': `
    SELECT board AS id FROM tally
    FULL JOIN (SELECT board, rank, count(*) AS rows FROM standing GROUP BY 1, 2) counted USING (board, rank)
    WHERE coalesce(count, 0) <> coalesce(rows, 0)`,
};

const STORED = `
  SELECT "attemptId" AS id, change::float8 AS value FROM rated_seat
  UNION ALL SELECT "attemptId", lost / 100.0 FROM medal_entry`;

/** `told` has each attempt's change of rating or strokes lost, as its player was told it. */
export async function auditCompetition(
  query: Query,
  told: ReadonlyMap<string, number>,
): Promise<string[]> {
  const findings = [];
  for (const [finding, sql] of Object.entries(RULES)) {
    findings.push(...(await query<{ id: string }>(sql)).map(({ id }) => `${id} ${finding}`));
  }
  const rows = await query<{ id: string; value: number | null }>(STORED);
  const stored = new Map(rows.map(({ id, value }) => [id, value]));
  for (const [id, value] of told) {
    const isSame = Math.abs((stored.get(id) ?? NaN) - value) < 0.01;
    if (!isSame) findings.push(`${id} was told ${value}, but has ${String(stored.get(id))}`);
  }
  return findings;
}
