import { parseBoard, unwrap } from '@under-par/engine';
import { RACE_TIMES } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { transaction } from '../../platform/db/transaction';
import { perfectLine } from '../../testing/lines';
import { useWorld } from '../../testing/world';
import { attemptView, findAttempt } from '../attempts';
import { type RaceConsumer, SettledRaces } from './settled-store';
import { getRace } from './store';

const world = useWorld();

test('a race runs from its start to its places with no room and no host', async () => {
  const { db, services } = world.server;
  const [winner, other] = [await world.guest(), await world.guest()];
  const racers = [other, winner].map(({ player }) => ({ playerId: player.id }));
  const order = {
    level: 'easy',
    format: 'sprint',
    capSeconds: 300,
    undo: true,
    channel: 'queue',
    racers,
  } as const;
  const rooms = await db.room.count();
  const { id, seats } = await transaction(db, (tx) => services.races.start(tx, order, world.now));

  world.advance(RACE_TIMES.countdownMs);
  const attempt = attemptView((await findAttempt(db, seats[1]!.attemptId))!, world.now);
  const { board } = await db.deal.findFirstOrThrow({ where: { race: { id } } });
  await winner.play(attempt, perfectLine(attempt.rules, unwrap(parseBoard(board))));
  world.advance(RACE_TIMES.lastCallMs);
  await services.races.runDue(world.now);

  await vi.waitFor(async () =>
    expect(await getRace(db, id)).toMatchObject({
      endedBy: 'last-call',
      seats: [{ place: 2 }, { place: 1 }],
    }),
  );
  expect((await other.api.replay.story.query({ raceId: id })).racers).toHaveLength(2);
  expect((await winner.api.account.export.query({})).attempts).toMatchObject([{ place: 1 }]);
  expect(await db.room.count()).toBe(rooms);
});

test('each consumer gets a settled race once: with many nodes, and after it has failed', async () => {
  const { db } = world.server;
  const { raceId } = await world.race(1);
  const seen = { steady: [] as string[], failing: [] as string[] };
  let broken = true;
  const steady: RaceConsumer = (_tx, ids) => Promise.resolve(void seen.steady.push(...ids));
  const failing: RaceConsumer = async (tx, ids) => {
    await tx.race.updateMany({ where: { id: { in: ids } }, data: { leg: { increment: 1 } } });
    if (broken) throw new Error('killed before the commit');
    seen.failing.push(...ids);
  };
  const nodes = [1, 2, 3].map(() => new SettledRaces(db, { steady, failing }));
  const sweep = () => Promise.allSettled(nodes.map((node) => node.runDue(world.now)));
  await nodes[0]!.add(db, raceId);

  await sweep();
  await vi.waitFor(() => expect(seen).toEqual({ steady: [raceId], failing: [] }));
  broken = false;
  await sweep();
  await sweep();
  expect(seen).toEqual({ steady: [raceId], failing: [raceId] });
  expect(await db.race.findUnique({ where: { id: raceId } })).toMatchObject({ leg: 2 });
});

test("settling a race leaves its row, and the bots' turns go with that", async () => {
  const { db, services } = world.server;
  const { api } = await world.guest();
  const { code, raceId } = await api.room.raceNow.mutate({ capSeconds: 10 });
  const turns = { where: { attempt: { contestId: raceId! } } };
  // No bot's own turn comes round, so only the consumer can remove them.
  await db.botTurn.updateMany({ ...turns, data: { dueAt: new Date('2099-01-01') } });
  await services.dueWork['settled races'].runDue(world.now);
  expect(await db.botTurn.count(turns)).toBe(3);

  world.advance(RACE_TIMES.countdownMs + 10_000);
  expect((await api.room.get.query({ code })).phase).toBe('finished');
  await vi.waitFor(async () => expect(await db.botTurn.count(turns)).toBe(0), 20_000);
  expect(await db.settledRace.count({ where: { raceId: raceId! } })).toBe(0);
});
