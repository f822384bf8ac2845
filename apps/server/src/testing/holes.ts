import { parseBoard, unwrap } from '@under-par/engine';
import { dayOf } from '@under-par/protocol';

import type { Client } from './client';
import { perfectLine, upToPlay } from './lines';
import type { useWorld } from './world';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Ways to play the daily round in a world. */
export function useHoles(world: ReturnType<typeof useWorld>) {
  /** Begins a hole, and reads its deal and a perfect line from the database. */
  async function tee(client: Client, hole: number) {
    const attempt = await client.api.daily.start.mutate({ hole });
    const { deal: row, startedAt } = await world.server.db.attempt.findUniqueOrThrow({
      where: { id: attempt.id },
      include: { deal: true },
    });
    const deal = unwrap(parseBoard(row.board));
    const line = perfectLine(attempt.rules, deal);
    return { attempt, deal, line, perfect: row.perfect, day: dayOf(startedAt) };
  }

  /** Plays a hole down to a number of cards, or to perfect, and signs the card. */
  async function score(client: Client, hole: number, result: number | 'perfect') {
    const teed = await tee(client, hole);
    const line = result === 'perfect' ? teed.line : upToPlay(teed.line, 35 - result);
    await client.play(teed.attempt, line);
    await client.api.daily.sign.mutate({ attemptId: teed.attempt.id });
    return teed;
  }

  /** Moves the clock on to the next time that is so far into a day, or a week from Monday. */
  async function next(period: 'day' | 'week', offsetMs = 600 * MINUTE) {
    const { today, nextRoundInMs } = await world.stranger().api.daily.round.query({});
    const toSunday = (7 - new Date(today).getUTCDay()) % 7;
    world.advance(nextRoundInMs + (period === 'week' ? toSunday * DAY : 0) + offsetMs);
  }

  /** The leaderboards whose rank counts differ from their rows. */
  function wrongRankCounts() {
    return world.server.db.$queryRaw`
      SELECT board, rank FROM tally
      FULL JOIN (SELECT board, rank, count(*) AS rows FROM standing GROUP BY 1, 2) counted
        USING (board, rank)
      WHERE coalesce(count, 0) <> coalesce(rows, 0)`;
  }

  return { tee, score, next, wrongRankCounts };
}
