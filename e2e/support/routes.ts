// Every page of the site, for the tests of what must hold on all of them.
import { readdirSync } from 'node:fs';

import { scoutRace } from './race';
import { playHole } from './replay';

export const ROUTES = readdirSync(new URL('../../apps/web/src/app', import.meta.url), {
  recursive: true,
})
  .map((path) => `/${String(path).replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('/page.tsx'))
  .map((path) => path.slice(0, -'/page.tsx'.length) || '/');

export const DEAD_ENDS = ['/nowhere', '/play?level=x', '/race/NOSUCH'];

/** A player with something to show on every page, and an address for each route that has a parameter. */
export async function examples(url: string) {
  const { client, id, day } = await playHole(url, 1, 'lost');
  const { code } = await client.api.room.create.mutate({ level: 'easy' });
  const { raceId } = await client.api.room.start.mutate({ code });
  const { attempt, line } = await scoutRace(client, code);
  await client.play(attempt, line);
  const challenge = await client.api.challenge.create.mutate({ level: 'easy' });
  const [opensAt, closesAt] = [0, 3_600_000].map((ms) => new Date(Date.now() + ms).toISOString());
  const holes = [{ opensAt: opensAt!, closesAt: closesAt! }];
  const cup = await client.api.tournament.create.mutate({ name: 'Cup', level: 'easy', holes });
  await client.api.tournament.join.mutate({ id: cup.id });
  client.close();
  const addresses: Record<string, string> = {
    '/challenge/[id]': `/challenge/${challenge.id}`,
    '/daily/[day]/[hole]': `/daily/${day}/2`,
    '/daily/[day]/[hole]/practice': `/daily/${day}/1/practice`,
    '/players/[id]': `/players/${client.player.id}`,
    '/race/room': `/race/${code}`,
    '/race/ghost/[id]': `/race/ghost/${id}`,
    '/replay/[id]': `/replay/${id}`,
    '/replays/forks/[day]/[hole]': `/replays/forks/${day}/1`,
    '/replays/race/[id]': `/replays/race/${raceId!}`,
    '/tournament/[id]': `/tournament/${cup.id}`,
    '/tournament/[id]/screen': `/tournament/${cup.id}/screen`,
  };
  return { client, addresses };
}
