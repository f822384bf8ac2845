import { expect, test, vi } from 'vitest';

import { DAY } from '../../testing/holes';
import { SOLVING } from '../../testing/rated';
import { useWorld } from '../../testing/world';

const world = useWorld();

/** Waits until the Race page announces an Open that starts then, or none. */
function announced(startsAt: string | undefined) {
  return vi.waitFor(async () => {
    const lists = await world.stranger().api.tournament.lists.query({});
    expect(lists.open?.startsAt).toBe(startsAt);
    return lists;
  }, SOLVING);
}

test('the site holds an Open each week, and remembers who won', async () => {
  const { id } = (await announced('2030-06-15T12:00:00.000Z')).open!;
  const guest = await world.guest();
  await guest.api.tournament.join.mutate({ id });
  world.advance(3.5 * DAY);
  const attempt = await guest.api.tournament.start.mutate({ id, hole: 5 });
  expect(await guest.play(attempt, 'd')).toMatchObject({ undo: false });
  expect((await announced('2030-06-15T12:00:00.000Z')).open).toMatchObject({
    phase: 'running',
    players: 1,
  });

  world.advance(DAY);
  await guest.api.tournament.get.query({ id });
  const { pastOpens } = await announced('2030-06-22T12:00:00.000Z');
  expect(pastOpens).toMatchObject([{ id, weekly: true, champions: [{ id: guest.player.id }] }]);
});

test('the operator can move it, with its players, or turn it off', async () => {
  const { id } = (await announced('2030-06-22T12:00:00.000Z')).open!;
  await (await world.guest()).api.tournament.join.mutate({ id });
  await world.restart({ WEEKLY_OPEN: 'Friday 18:30 Europe/Paris' });
  expect((await announced('2030-06-21T16:30:00.000Z')).open).toMatchObject({ id, players: 1 });

  await world.restart({ WEEKLY_OPEN: 'off' });
  expect((await announced(undefined)).pastOpens).toHaveLength(1);
  expect(await world.stranger().api.tournament.get.query({ id })).toMatchObject({
    cancelled: true,
  });
  await world.restart();
  const { open } = await announced('2030-06-22T12:00:00.000Z');
  expect(open).toMatchObject({ id, cancelled: false });
});
