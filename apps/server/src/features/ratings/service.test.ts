import { QUEUE_RULES } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { DAY, useHoles } from '../../testing/holes';
import { useRated } from '../../testing/rated';
import { useWorld } from '../../testing/world';

const world = useWorld();
const { guests, race, rated, finishInOrder } = useRated(world);
const { wrongRankCounts } = useHoles(world);

const ratingOf = ({ api, player }: Client) => api.rating.get.query({ playerId: player.id });
const historyOf = ({ api, player }: Client) => api.rating.history.query({ playerId: player.id });

test('a race moves two new ratings apart, and says by how much', async () => {
  const [ann, bob] = (await guests(2)) as [Client, Client];
  expect(await ratingOf(ann)).toEqual({
    rating: 1500,
    deviation: 350,
    provisional: true,
    races: 0,
  });
  const { raceId } = await finishInOrder([ann, bob]);

  expect(await ratingOf(ann)).toEqual({
    rating: 1662,
    deviation: 290,
    provisional: true,
    races: 1,
  });
  expect((await ratingOf(bob)).rating).toBe(1338);
  const { seats } = await bob.api.queue.get.query({});
  expect(seats.find(({ place }) => place === 2)!.rating).toMatchObject({
    before: 1500,
    change: -162,
  });
  expect((await historyOf(ann)).past).toMatchObject([
    { raceId, place: 1, racers: 2, score: 33, change: 162, rating: 1662 },
  ]);
  expect(await refusalOf(ann.api.rating.get.query({ playerId: 'x' }))).toBe('404 unknown-player');
});

test('a room’s race is not rated', async () => {
  const { players, room } = await world.finishedRace(2);
  expect((await room()).phase).toBe('finished');
  await rated();
  expect((await ratingOf(players[0]!)).races).toBe(0);
});

test('a race is rated once, however many sweeps meet and though the server stops', async () => {
  const clients = await guests(3);
  await race(clients);
  await world.server.stop();
  world.advance(QUEUE_RULES.capSeconds * 1000);
  world.server = await world.launch();
  const { dueWork } = world.server.services;
  await Promise.all([1, 2, 3].map(() => dueWork.races.runDue(world.now)));
  await Promise.all([1, 2, 3].map(() => dueWork['settled races'].runDue(world.now)));
  await rated();
  await world.restart();
  await rated();
  for (const client of clients) {
    const again = world.keep(client.again(world.server.url));
    expect(await ratingOf(again)).toMatchObject({ rating: 1500, races: 1 });
  }
});

test('a guest who signs up keeps their rating', async () => {
  const [ann, bob] = (await guests(2)) as [Client, Client];
  await finishInOrder([ann, bob]);
  await ann.api.account.register.mutate({ username: 'rated_ann', password: 'correct horse' });
  expect(await ratingOf(ann)).toMatchObject({ rating: 1662, races: 1 });
});

test.each([
  ['the account’s, when the guest has no more races', 1, 'own'],
  ['the guest’s, when it rests on more races', 2, 'guest'],
] as const)('a merge keeps %s', async (_, guestRaces, kept) => {
  const [own, guest, rival] = (await guests(3)) as [Client, Client, Client];
  await finishInOrder([rival, own]);
  for (let count = 0; count < guestRaces; count++) await finishInOrder([guest, rival]);
  const before = { own: await ratingOf(own), guest: await ratingOf(guest) };

  await world.server.services.lifecycle.merge(guest.player.id, own.player.id);
  const { past, ...rating } = await historyOf(own);
  expect(rating).toEqual(before[kept]);
  expect(past).toHaveLength(1 + guestRaces);
  expect(past.filter((one) => one.rating !== null)).toHaveLength(rating.races);
});

test('neither a merge nor a deletion in mid-race takes a rival’s win away', async () => {
  const [winner, merged, erased, account] = (await guests(4)) as [Client, Client, Client, Client];
  const { attempts, line } = await race([winner, merged, erased]);
  await winner.play(attempts[0]!, line);
  const { lifecycle } = world.server.services;
  await lifecycle.merge(merged.player.id, account.player.id);
  await lifecycle.erase(erased.player.id);
  await account.api.queue.leave.mutate({});
  await rated();
  expect(await ratingOf(winner)).toMatchObject({ rating: 1711, races: 1 });
  expect(await ratingOf(account)).toMatchObject({ rating: 1500, races: 1 });
});

test('a guest cannot bring a win to an account by signing in before the race ends', async () => {
  const [own, guest, rival] = (await guests(3)) as [Client, Client, Client];
  await finishInOrder([rival, own]);
  const before = await ratingOf(own);
  const { attempts, line } = await race([guest, rival]);
  await guest.play(attempts[0]!, line);
  await world.server.services.lifecycle.merge(guest.player.id, own.player.id);
  await rival.api.queue.leave.mutate({});
  await rated();
  expect(await ratingOf(own)).toEqual(before);
  expect((await historyOf(rival)).past[0]).toMatchObject({ place: 2 });
});

test('nor does a second seat in a race save an account from its loss', async () => {
  const [own, guest] = (await guests(2)) as [Client, Client];
  const { attempts, line } = await race([own, guest]);
  await guest.play(attempts[1]!, line);
  await world.server.services.lifecycle.merge(guest.player.id, own.player.id);
  await world.server.services.races.runDue(world.now);
  await rated();
  expect(await ratingOf(own)).toMatchObject({ rating: 1338, races: 1 });
});

test('the board lists those who are not provisional and have met five people', async () => {
  const clients = await guests(6);
  const [ann, ...others] = clients as [Client, ...Client[]];
  const sure = { rating: 1500, deviation: 80, volatility: 0.06, races: 30, rivals: 0 };
  const data = clients
    .slice(0, 3)
    .map(({ player }) => ({ ...sure, playerId: player.id, ratedAt: world.now }));
  await world.server.db.rating.createMany({ data });
  const board = () => ann.api.rating.leaderboard.query({});

  await finishInOrder([ann, ...others.slice(0, 4)]);
  await finishInOrder([ann, others[0]!]);
  expect((await board()).rows).toEqual([]);

  await finishInOrder([ann, others[1]!, others[4]!]);
  const { rows, me } = await board();
  expect(rows.map(({ playerId }) => playerId)).toEqual([ann.player.id, others[1]!.player.id]);
  expect(me).toMatchObject({ place: 1, of: 2, rating: (await ratingOf(ann)).rating, races: 33 });

  await world.server.services.lifecycle.erase(others[1]!.player.id);
  expect((await board()).players).toBe(1);
  world.advance(350 * DAY);
  await world.server.services.ratings.runDue(world.now);
  expect((await ratingOf(ann)).provisional).toBe(true);
  expect((await board()).rows).toEqual([]);
  expect(await wrongRankCounts()).toEqual([]);
});
