// Each file here is a backup as a release wrote it. It is never edited: a release adds another.
import { fileURLToPath } from 'node:url';

import { expect, test } from 'vitest';

import { restore } from '../../operator/operator';
import { readSettings } from '../../platform/settings';
import { useHoles } from '../holes';
import { useWorld } from '../world';

const world = useWorld({}, { realHashing: true });
const { wrongRankCounts } = useHoles(world);

test("the first release's database opens whole, and play goes on in it", async () => {
  await world.server.stop();
  const file = fileURLToPath(new URL('database-1.jsonl', import.meta.url));
  await restore(readSettings(world.storage.variables), file, false);
  world.advance(60_000);
  world.server = await world.launch();
  const owner = world.stranger();
  const { account, challenge, club, daily, replay } = owner.api;
  await account.signIn.mutate({ username: 'owner', password: 'correct horse' });

  const { name, members, challenges } = await club.get.query({ code: '3793MR' });
  expect([name, ...members.map((member) => [member.name, member.wins])]).toEqual([
    'Sunday four',
    ['Owner', 1],
    ['Invité 李', 0],
  ]);
  expect(await challenge.get.query({ id: challenges[0]!.id })).toMatchObject({
    rows: [{ place: 1, name: 'Invité 李', best: 35 }],
  });
  expect((await daily.leaderboard.query({ hole: 1 })).rows).toMatchObject([
    { place: 1, name: 'Owner', score: -4 },
    { place: 2, name: 'Invité 李', score: 30 },
  ]);
  expect(await wrongRankCounts()).toEqual([]);

  const replays = [];
  for (const { id, contest } of (await replay.browse.query({})).rows) {
    const { score, actions } = await replay.get.query({ id });
    replays.push(`${contest} ${score} ${actions}`);
  }
  expect(replays.sort()).toMatchInlineSnapshot(`
    [
      "hole -4 d74dd6d715d453d1d5d1422565226632d3473317d167dd4",
      "hole 30 d74dd6d71",
      "race -11 773317414534d7d6531d32256d766162425541d2",
      "race 30 du77331",
      "shared 35 dd",
    ]
  `);

  const unfinished = await daily.start.mutate({ hole: 2 });
  expect(unfinished).toMatchObject({ line: 'd', seq: 3, final: false });
  expect(await owner.play(unfinished, 'd')).toMatchObject({ line: 'dd', seen: unfinished.seen });
});
