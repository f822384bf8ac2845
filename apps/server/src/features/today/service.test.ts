import { expect, test, vi } from 'vitest';

import { MINUTE, useHoles } from '../../testing/holes';
import { SOLVING, useRated } from '../../testing/rated';
import { useTournaments } from '../../testing/tournaments';
import { useWorld } from '../../testing/world';

vi.setConfig({ testTimeout: SOLVING.timeout });

const world = useWorld();
const { score, next } = useHoles(world);
const { skipChoosing, verdict } = useRated(world);
const { holesAt } = useTournaments(world);

test('the second day has yesterday’s places, and a streak that is at stake until a result', async () => {
  const [ann, bob] = [await world.guest(), await world.guest()];
  const today = () => ann.api.player.today.query({});
  expect(await today()).toEqual(await world.stranger().api.player.today.query({}));
  await score(bob, 1, 20);
  await score(ann, 1, 25);
  await skipChoosing();
  const { id: attemptId } = await ann.api.medal.start.mutate({});
  expect(await today()).toMatchObject({ medal: 'begun', holesLeft: 4 });
  await ann.api.attempt.resign.mutate({ attemptId });
  await verdict(ann);
  expect(await today()).toMatchObject({ medal: 'done', isKept: true, streak: 1 });

  await next('day');
  expect(await today()).toMatchObject({
    yesterday: { medal: { place: 1, of: 1 }, round: { place: 2, of: 2 } },
    streak: 1,
    isKept: false,
    medal: 'new',
    holesLeft: 5,
  });
  await score(ann, 2, 30);
  expect(await today()).toMatchObject({ streak: 2, isKept: true });
});

test('a tournament’s hole waits while it is open and unsigned', async () => {
  const ann = await world.guest();
  const holes = holesAt([0, 10], [20, 30]);
  const { id } = await ann.api.tournament.create.mutate({ name: 'Cup', level: 'easy', holes });
  const waiting = async () =>
    (await ann.api.player.today.query({})).tournaments.map(({ hole }) => hole);
  await ann.api.tournament.join.mutate({ id });
  const attempt = await ann.api.tournament.start.mutate({ id, hole: 1 });
  expect(await waiting()).toEqual([1]);
  await ann.api.attempt.resign.mutate({ attemptId: attempt.id });
  expect(await waiting()).toEqual([]);
  world.advance(25 * MINUTE);
  expect(await waiting()).toEqual([2]);
  world.advance(10 * MINUTE);
  expect(await waiting()).toEqual([]);
});

test('a challenge waits until it is begun, whether it was sent or posted in a room', async () => {
  const {
    code,
    players: [ann, bob],
  } = await world.lobby(2);
  const sent = await bob!.api.challenge.create.mutate({ level: 'easy', inviteeId: ann!.player.id });
  const posted = await bob!.api.challenge.create.mutate({ level: 'easy', code });
  const waiting = async () =>
    (await ann!.api.player.today.query({})).challenges.map(({ id }) => id);
  expect(await waiting()).toEqual([sent.id, posted.id]);
  expect((await bob!.api.player.today.query({})).challenges).toEqual([]);
  await ann!.api.challenge.start.mutate({ id: sent.id });
  expect(await waiting()).toEqual([posted.id]);
});

test('a hole tells the middle of its field', async () => {
  await next('day');
  const field = async () => (await world.stranger().api.daily.round.query({})).holes[2]!.field;
  expect(await field()).toBeNull();
  const medians = [];
  for (const result of [20, 30, 10, 12]) {
    await score(await world.guest(), 3, result);
    medians.push(await field());
  }
  expect(medians).toEqual([20, 30, 20, 20]);
});

test('a level’s typical result pools a week of holes, each against its own perfect score', async () => {
  const stranger = world.stranger();
  const typical = async () => (await stranger.api.daily.typical.query({}))[3];
  const seen = [];
  for (const offPerfect of [30, 26, 24]) {
    await next('day');
    const { perfect } = (await stranger.api.daily.round.query({})).holes[3]!;
    await score(await world.guest(), 4, perfect + offPerfect);
    seen.push((await typical())!.offPerfect);
  }
  expect(seen).toEqual([null, null, 26]);
  for (let days = 0; days < 5; days++) await next('day');
  expect(await typical()).toEqual({ level: 'expert', offPerfect: null });
});
