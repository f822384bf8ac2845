import type { Page } from '@playwright/test';
import { type Deal, playLine, type Rules, startPosition, unwrap } from '@under-par/engine';
import { Client, scout, upToPlay } from '@under-par/server/testing';
import { lastWinnable, solve } from '@under-par/solver';

interface Game {
  readonly rules: Rules;
  readonly deal: Deal;
}

/** A line that begins well and then only draws, the move that lost it, and the way to win from there. */
export function lostLine({ rules, deal }: Game) {
  const at = (line: string) => unwrap(playLine(startPosition(rules, deal), line));
  const sound = upToPlay(solve(at('')).line, 4);
  const line = sound + 'd'.repeat(deal.stock.length - at(sound).drawn);
  const losing = lastWinnable(at(line))!;
  return { line, losing, rescue: solve(at(line.slice(0, losing))).line };
}

/** A program plays a hole and signs its card. */
export async function playHole(url: string, hole: number, way: 'perfect' | 'lost') {
  const client = await Client.enter(url);
  const { attempt, deal, line } = await scout(
    client,
    await client.api.daily.start.mutate({ hole }),
  );
  const game = { rules: attempt.rules, deal };
  const lost = lostLine(game);
  await client.play(attempt, way === 'perfect' ? line : lost.line);
  await client.api.daily.sign.mutate({ attemptId: attempt.id });
  client.close();
  const { contestId } = await client.api.replay.summary.query({ id: attempt.id });
  return { client, id: attempt.id, day: contestId.slice(0, 10), game, ...lost };
}

/** Makes a browser that program's player. */
export async function become(page: Page, { cookie, url }: Client) {
  const [name = '', value = ''] = cookie.split('=');
  await page.context().addCookies([{ name, value, url }]);
}
