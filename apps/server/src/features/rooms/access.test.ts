import { expect, test, vi } from 'vitest';

import { upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();

test('a race that the first release started, with no channel, is given its room’s', async () => {
  const { racers, raceId, code, line, room } = await world.race(2);
  const { db } = world.server;
  await db.race.update({ where: { id: raceId }, data: { channel: null } });
  await db.attempt.updateMany({ where: { contestId: raceId }, data: { channel: null } });
  await room();
  await racers[0]!.play(upToPlay(line, 1));
  await vi.waitFor(() =>
    expect(racers[1]!.client.heard('room:progress')).toMatchObject([{ code, left: 34 }]),
  );
});

test('asking for a room by the code that it had before notes nobody as gone', async () => {
  const { host, players, code } = await world.lobby(2);
  const { roomAccess } = world.server.services;
  const key = await world.server.db.room.findUniqueOrThrow({ where: { code } });
  const renewed = await host.api.club.renew.mutate({ code });
  for (const player of players) await player.watch(renewed.code);
  const { state } = await roomAccess.update(key);
  expect(state.room.members).toMatchObject([{ watching: true }, { watching: true }]);
});

test('a plain read leaves a race that is due as it is', async () => {
  const { code, raceId } = await world.race(1, { capSeconds: 10 });
  const { db, services } = world.server;
  // Otherwise the sweep would settle it, whatever the read does.
  const sweep = vi.spyOn(services.races, 'runDue').mockResolvedValue(null);
  const key = await db.room.findUniqueOrThrow({ where: { code } });
  await vi.waitFor(() => expect(sweep).toHaveBeenCalled(), 20_000);
  world.advance(10_000);
  await services.roomAccess.read(key);
  expect(await db.race.findUnique({ where: { id: raceId } })).toMatchObject({ settledAt: null });
  expect((await services.roomAccess.upToDate(key)).race).toMatchObject({ endedBy: 'cap' });
});
