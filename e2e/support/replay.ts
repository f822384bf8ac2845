import { expect, type Page } from '@playwright/test';
import { type Deal, playLine, type Rules, startPosition, unwrap } from '@under-par/engine';
import { Client, scout, upToPlay } from '@under-par/server/testing';
import { lastWinnable, solve } from '@under-par/solver';

import { scoutRace } from './race';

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

/** A program resigns a race that another is still running. */
export async function resignRace(url: string) {
  const [client, other] = [await Client.enter(url), await Client.enter(url)];
  const { code } = await client.api.room.create.mutate({ level: 'easy' });
  await other.api.room.join.mutate({ code });
  const { raceId } = await client.api.room.start.mutate({ code });
  const { attempt } = await scoutRace(client, code);
  await client.api.attempt.resign.mutate({ attemptId: attempt.id });
  client.close();
  return { client, id: attempt.id, raceId: raceId! };
}

/** A program makes a challenge, and resigns its own attempt at it. */
export async function resignChallenge(url: string) {
  const client = await Client.enter(url);
  const { id: challengeId } = await client.api.challenge.create.mutate({ level: 'easy' });
  await client.api.challenge.start.mutate({ id: challengeId });
  const dealt = async () => (await client.api.challenge.get.query({ id: challengeId })).attempt;
  await expect.poll(dealt, { timeout: 30_000 }).not.toBeNull();
  const { id } = await client.play((await dealt())!, 'd');
  await client.api.attempt.resign.mutate({ attemptId: id });
  client.close();
  return { client, id, challengeId };
}

/** Makes a browser that program's player. */
export async function become(page: Page, { cookie, url }: Client) {
  const [name = '', value = ''] = cookie.split('=');
  await page.context().addCookies([{ name, value, url }]);
}
