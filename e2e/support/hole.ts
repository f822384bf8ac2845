import { Client, scout, upToPlay } from '@under-par/server/testing';

/** An API client that plays a hole of today's round down to `cardsLeft`, and signs its card. */
export async function rival(url: string, hole: number, cardsLeft: number, name?: string) {
  const client = await Client.enter(url);
  if (name) await client.api.player.rename.mutate({ name });
  const { attempt, deal, line } = await scout(
    client,
    await client.api.daily.start.mutate({ hole }),
  );
  await client.play(attempt, upToPlay(line, 35 - cardsLeft));
  await client.api.daily.sign.mutate({ attemptId: attempt.id });
  client.close();
  return {
    client,
    playerId: client.player.id,
    game: { rules: attempt.rules, deal },
    line,
    perfect: attempt.goal,
  };
}
