import { expect, test } from 'vitest';

import { refusalOf } from '../../testing/client';
import { DAY, useHoles } from '../../testing/holes';
import { useWorld } from '../../testing/world';

const world = useWorld();
const { score } = useHoles(world);

async function wait(days: number) {
  world.advance(days * DAY);
  await world.server.services.dueWork.upkeep.runDue(world.now);
}

test('a guest goes after 30 days away if they never played, and after 400 leaves their results', async () => {
  const [idle, visitor, golfer, member] = [
    await world.guest(),
    await world.guest(),
    await world.guest(),
    await world.guest(),
  ];
  await member.api.account.register.mutate({ username: 'member', password: 'correct horse' });
  await idle.api.room.create.mutate({ level: 'easy' });
  const { day } = await score(golfer, 1, 34);
  const known = async () => {
    const rows = await world.server.db.player.findMany({ where: { bot: false } });
    return [idle, visitor, golfer, member].map(({ player }) => {
      const row = rows.find(({ id }) => id === player.id);
      return row ? (row.userId ? 'kept' : 'retired') : 'gone';
    });
  };

  await wait(29);
  await visitor.api.player.me.query();
  expect(await known()).toEqual(['kept', 'kept', 'kept', 'kept']);
  await wait(2);
  expect(await known()).toEqual(['gone', 'kept', 'kept', 'kept']);
  await wait(370);
  expect(await known()).toEqual(['gone', 'gone', 'retired', 'kept']);
  const { rows } = await member.api.daily.leaderboard.query({ day });
  expect(rows).toMatchObject([{ name: golfer.player.name, score: 34 }]);
});

test('a room goes after 30 days unopened, or 400 with a name, and its replays stay', async () => {
  const { code, host, racers, line, raceId } = await world.race(1);
  const { id } = await racers[0]!.play(line);
  const club = await host.api.room.create.mutate({ level: 'easy' });
  await host.api.club.rename.mutate({ code: club.code, name: 'Sunday four' });
  world.closeClients();
  const mine = async () => (await host.api.club.mine.query({})).map((room) => room.code).sort();

  // A pass skips a room that is locked, as this one is while it notes who left or ends its race.
  const afterNextPass = () => wait(1 / 24).then(mine);

  await wait(29);
  expect(await mine()).toEqual([code, club.code].sort());
  await wait(2);
  await expect.poll(afterNextPass, { timeout: 20_000 }).toEqual([club.code]);
  expect(await refusalOf(host.api.room.join.mutate({ code }))).toBe('404 unknown-room');
  await wait(370);
  await expect.poll(afterNextPass, { timeout: 20_000 }).toEqual([]);
  expect(await refusalOf(host.api.room.get.query({ code: club.code }))).toBe('404 unknown-room');
  expect(await host.api.replay.get.query({ id })).toMatchObject({ line });
  expect(await refusalOf(host.api.replay.story.query({ raceId }))).toBe('not refused');
});
