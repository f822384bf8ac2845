import { fileURLToPath } from 'node:url';

import { expect, test } from 'vitest';

import { restore } from '../../operator/operator';
import { readSettings } from '../../platform/settings';
import { DAY, MINUTE, useHoles } from '../../testing/holes';
import { useWorld } from '../../testing/world';

const world = useWorld({}, { realHashing: true });
const { wrongRankCounts } = useHoles(world);

// The first release wrote this backup on 14 June, after a laptop signed in. The laptop had opened
// hole 1 on the 13th, and on the 14th had played hole 1 and opened holes 2 and 3 and a challenge.
// Each time the owner's phone came later, and it played them all but hole 3.
const BACKUP = new URL('../../testing/stored/database-1-displaced.jsonl', import.meta.url);

test("results that the first release's merge displaced come back, with boards and streak", async () => {
  await world.server.stop();
  await restore(readSettings(world.storage.variables), fileURLToPath(BACKUP), false);
  world.advance(2 * DAY + 2 * MINUTE);
  world.server = await world.launch();

  async function read() {
    const { account, challenge, daily } = world.stranger().api;
    await account.signIn.mutate({ username: 'owner', password: 'correct horse' });
    const board = async (input: Parameters<typeof daily.leaderboard.query>[0]) =>
      (await daily.leaderboard.query(input)).rows.map(({ name, score }) => `${name} ${score}`);
    const { holes, streak } = await daily.round.query({});
    const { id } = (await challenge.mine.query())[0]!;
    return {
      closedHole: await board({ day: '2030-06-13', hole: 1 }),
      perfects: await board({ kind: 'perfects' }),
      streaks: await board({ kind: 'streaks' }),
      streak,
      today: holes.slice(0, 3).map(({ entry }) => [entry?.posted, entry?.final]),
      challengeLine: (await challenge.get.query({ id })).attempt?.line,
      wrongRankCounts: await wrongRankCounts(),
    };
  }

  const mended = await read();
  expect(mended).toEqual({
    closedHole: ['Owner -9', 'Rival 30'],
    perfects: ['Owner 1'],
    streaks: ['Owner 3', 'Rival 1'],
    streak: { current: 3, longest: 3 },
    today: [
      [33, true],
      [32, true],
      [null, false],
    ],
    challengeLine: 'dd',
    wrongRankCounts: [],
  });
  await world.restart();
  expect(await read()).toEqual(mended);
});
