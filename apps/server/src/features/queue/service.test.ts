import { PAR } from '@under-par/engine';
import { QUEUE_RULES, type QueueAnswer, RACE_TIMES } from '@under-par/protocol';
import { beforeEach, expect, test, vi } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { cardsIn, upToPlay } from '../../testing/lines';
import { useRated } from '../../testing/rated';
import { useWorld } from '../../testing/world';

const world = useWorld();
const { guests, match, race, rated, peek } = useRated(world);

const get = ({ api }: Client) => api.queue.get.query({});
const join = ({ api }: Client) => api.queue.join.mutate({});
const watch = async (client: Client) => (await client.emit('queue:watch', {})) as QueueAnswer;
const sweep = (name: 'matches' | 'queue' | 'races' | 'bots') =>
  world.server.services.dueWork[name].runDue(world.now);
const pair = async () => (await guests(2)) as [Client, Client];

beforeEach(async () => {
  // Whoever the last test left in the queue or in a race is gone.
  world.advance(2 * QUEUE_RULES.capSeconds * 1000);
  await sweep('races');
});

test('two people race one plain deal within 15 s of the second arriving', async () => {
  const [ann, bob] = await pair();
  expect(await get(ann)).toMatchObject({ phase: 'idle', waiting: 0, seats: [], attempt: null });
  expect(await join(ann)).toMatchObject({ phase: 'waiting', waiting: 1, matchInMs: null });
  world.advance(20_000);
  expect(await join(bob)).toMatchObject({ phase: 'waiting', waiting: 2, matchInMs: 8000 });
  await get(ann);

  world.advance(QUEUE_RULES.gatherMs);
  await sweep('matches');
  const counting = await get(ann);
  expect(counting).toMatchObject({ phase: 'countdown', waiting: 0, racing: 2, attempt: null });
  expect(QUEUE_RULES.gatherMs + counting.startsInMs!).toBeLessThan(15_000);
  expect(cardsIn(ann.received.join())).toEqual(new Set());

  world.advance(counting.startsInMs!);
  const [own, other] = [await get(ann), await get(bob)];
  expect(own).toMatchObject({ phase: 'running', endsInMs: 180_000, perfect: null });
  expect(own.attempt).toMatchObject({ undo: false, rules: 'wrap', goal: PAR, seen: [] });
  expect(other.attempt!.columns).toEqual(own.attempt!.columns);
  expect((await peek(own.attempt!)).perfect).toBeLessThan(PAR);
  expect(await ann.act(own.attempt!, 'du')).toMatchObject({ ok: false, code: 'no-undo' });
});

test('the lowest score wins, and then the quicker, whoever finishes first', async () => {
  const clients = await guests(3);
  const [early, late, best] = clients as [Client, Client, Client];
  const { attempts, line, perfect } = await race(clients);
  await early.play(attempts[0]!, upToPlay(line, 5));
  await early.api.attempt.resign.mutate({ attemptId: attempts[0]!.id });
  world.advance(1000);
  await late.play(attempts[1]!, upToPlay(line, 5));
  await best.play(attempts[2]!, line);
  expect((await get(best)).seats.map(({ place }) => place)).toEqual([null, null, null]);

  world.advance(QUEUE_RULES.capSeconds * 1000);
  const { seats, ...view } = await get(late);
  expect(view).toMatchObject({ phase: 'finished', perfect });
  const placeOf = ({ player }: Client) => seats.find((one) => one.playerId === player.id)!.place;
  expect(clients.map(placeOf)).toEqual([2, 3, 1]);
  world.advance(QUEUE_RULES.resultMs);
  expect((await get(late)).phase).toBe('idle');
});

test('any number of tabs and nodes give a player one place and one race', async () => {
  const [ann, bob] = await pair();
  const tabs = [ann, world.keep(ann.again()), world.keep(ann.again())];
  await Promise.all([...tabs, bob].map(join));
  expect((await get(ann)).waiting).toBe(2);
  world.advance(QUEUE_RULES.gatherMs);
  await Promise.all([sweep('matches'), sweep('matches'), ...tabs.map(join)]);
  const views = await Promise.all(tabs.map(join));
  expect(views.map(({ phase }) => phase)).toEqual(['countdown', 'countdown', 'countdown']);
  expect(await world.server.db.seat.count({ where: { playerId: ann.player.id } })).toBe(1);
});

test('a place lasts 30 s from the last call, and the counts alone keep none', async () => {
  const [ann] = await pair();
  await join(ann);
  world.advance(QUEUE_RULES.heldMs - 1);
  expect((await ann.api.queue.counts.query({})).waiting).toBe(1);
  expect(await get(ann)).toMatchObject({ phase: 'waiting', waiting: 1 });
  world.advance(QUEUE_RULES.heldMs / 2);
  expect((await ann.api.queue.counts.query({})).waiting).toBe(1);
  world.advance(QUEUE_RULES.heldMs / 2);
  expect(await get(ann)).toMatchObject({ phase: 'idle', waiting: 0 });
});

test('a socket keeps a place, and the last tab to close leaves the queue', async () => {
  const [ann, bob] = await pair();
  const tab = world.keep(ann.again());
  const waiting = async () => (await bob.api.queue.counts.query({})).waiting;
  await join(ann);
  await Promise.all([watch(ann), watch(tab)]);
  tab.close();
  for (let step = 0; step < 3; step++) {
    world.advance(20_000);
    await sweep('queue');
    expect(await waiting()).toBe(1);
  }
  ann.close();
  await vi.waitUntil(async () => (await waiting()) === 0, { timeout: 10_000 });
  world.advance(QUEUE_RULES.reloadMs);
  expect((await get(ann)).phase).toBe('idle');
});

test.each([
  ['in the countdown', 0],
  ['after "go"', 3],
])('leaving %s keeps the score reached, and is rated', async (_, plays) => {
  const [ann, bob] = await pair();
  await match([ann, bob]);
  if (plays === 0) await bob.api.queue.leave.mutate({});
  world.advance(RACE_TIMES.countdownMs);
  const attempt = (await get(ann)).attempt!;
  const { line } = await peek(attempt);
  if (plays > 0) await bob.play((await get(bob)).attempt!, upToPlay(line, plays));
  expect((await bob.api.queue.leave.mutate({})).phase).toBe('idle');
  expect((await join(bob)).phase).toBe('waiting');

  await ann.play(attempt, line);
  await rated();
  const seat = (await get(ann)).seats.find(({ playerId }) => playerId === bob.player.id);
  expect(seat).toMatchObject({ best: 35 - plays, place: 2, rating: { change: -162 } });
});

test('leaving the queue a moment too late does not give up the race', async () => {
  const [ann, bob] = await pair();
  await match([ann, bob]);
  const { phase, seats } = await ann.api.queue.leave.mutate({ ifWaiting: true });
  expect([phase, ...seats.map(({ final }) => final)]).toEqual(['countdown', false, false]);
});

test('someone who never moves is waited for only a minute', async () => {
  const [ann, bob] = await pair();
  const { attempts, line } = await race([ann, bob]);
  await ann.play(attempts[0]!, line);
  world.advance(RACE_TIMES.awayMs);
  await sweep('races');
  expect((await get(ann)).phase).toBe('finished');
});

test('someone alone races labelled bots, unrated, until a person comes', async () => {
  const [ann, bob] = await pair();
  expect(await refusalOf(ann.api.queue.warmUp.mutate({}))).toBe('409 not-waiting');
  await join(ann);
  const { warmUp, ...view } = await ann.api.queue.warmUp.mutate({});
  expect(view).toMatchObject({ phase: 'waiting', waiting: 1, racing: 0, seats: [] });
  const bots = warmUp!.seats.filter(({ playerId }) => playerId !== ann.player.id);
  expect(bots.map(({ bot, name, rating }) => [bot, name.slice(0, 4), rating])).toEqual(
    Array(3).fill([true, 'Bot ', null]),
  );
  expect((await ann.api.queue.warmUp.mutate({})).warmUp!.raceId).toBe(warmUp!.raceId);
  world.advance(RACE_TIMES.countdownMs);
  const attempt = (await get(ann)).warmUp!.attempt!;
  await watch(ann);

  await join(bob);
  await sweep('queue');
  await vi.waitUntil(() => ann.heard('queue:news').at(-1)?.matchInMs);
  world.advance(QUEUE_RULES.gatherMs);
  await sweep('matches');
  await sweep('queue');
  await vi.waitUntil(() => ann.heard('queue:news').at(-1)?.isWaiting === false);
  const rival = await get(ann);
  expect(rival).toMatchObject({ phase: 'countdown', warmUp: null });
  expect(rival.seats.map(({ bot }) => bot)).toEqual([false, false]);
  expect(await ann.act(attempt, 'd')).toMatchObject({ code: 'attempt-final' });

  world.advance(RACE_TIMES.botsLastCallMs);
  await sweep('races');
  await rated();
  expect((await get(ann)).rating.races).toBe(0);
});

test('a racer is sent each change, and no card that they have not drawn', async () => {
  const [ann, bob] = await pair();
  const { attempts, line, deal, raceId } = await race([ann, bob]);
  await watch(ann);
  const drawn = await ann.play(attempts[0]!, 'dd');
  await bob.play(attempts[1]!, line);
  await vi.waitUntil(() =>
    ann
      .heard('queue:race')
      .at(-1)
      ?.seats.some(({ final }) => final),
  );
  await vi.waitUntil(() => ann.heard('room:progress').at(-1)?.left === 0);
  // Nor how often a rival has drawn, which would tie each of their runs to a card of the stock.
  expect(ann.heard('room:progress').at(-1)!.seq).toBe(35);

  const closed = [
    ann.api.replay.get.query({ id: attempts[1]!.id }),
    bob.api.replay.get.query({ id: attempts[1]!.id }),
    ann.api.replay.story.query({ raceId }),
  ];
  expect(await Promise.all(closed.map(refusalOf))).toEqual(Array(3).fill('403 replay-closed'));
  await Promise.all([get(ann), ann.api.account.export.query(), ann.api.replay.browse.query({})]);
  const undrawn = deal.stock.slice(drawn.seen.length);
  expect(undrawn.filter((card) => cardsIn(ann.received.join()).has(card))).toEqual([]);

  await ann.api.attempt.resign.mutate({ attemptId: drawn.id });
  await rated();
  await vi.waitUntil(() => ann.heard('queue:race').at(-1)?.seats[0]!.rating!.change);
});

test('a merge of two racers in different races leaves one of them', async () => {
  const [own, guest, ...rivals] = (await guests(4)) as [Client, Client, Client, Client];
  const first = await race([own, rivals[0]]);
  await race([guest, rivals[1]]);
  await world.server.services.lifecycle.merge(guest.player.id, own.player.id);
  expect((await get(own)).raceId).toBe(first.raceId);
  const open = { playerId: own.player.id, finalAt: null };
  expect(await world.server.db.attempt.count({ where: open })).toBe(1);

  world.advance(QUEUE_RULES.capSeconds * 1000);
  await sweep('races');
  await rated();
  expect((await get(own)).rating.races).toBe(1);
});
