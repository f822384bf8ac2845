import { NO_NAME, RACE_TIMES } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { DAY, useHoles } from '../../testing/holes';
import { upToPlay } from '../../testing/lines';
import { useModeration } from '../../testing/moderation';
import { SOLVING, useRated } from '../../testing/rated';
import { useTournaments } from '../../testing/tournaments';
import { useWorld } from '../../testing/world';

vi.setConfig({ testTimeout: SOLVING.timeout });

const world = useWorld();
const { command, member, moderator } = useModeration(world);
const { score, wrongRankCounts } = useHoles(world);
const { guests, finishInOrder, race, rated, skipChoosing, verdict } = useRated(world);
const { holesAt } = useTournaments(world);

const ratingOf = async ({ api, player }: Client) =>
  (await api.rating.get.query({ playerId: player.id })).rating;
const boardsOf = async ({ player }: Client) => {
  const where = { playerId: player.id };
  return world.server.db.standing.findMany({ where, orderBy: { key: 'asc' } });
};

/** Someone with a result on the round's, the Medal's and a tournament's board. */
async function competitor() {
  const eve = await world.guest();
  const hole = await score(eve, 1, 'perfect');
  await skipChoosing();
  const medal = await eve.play(await eve.api.medal.start.mutate({}), 'd');
  await eve.api.attempt.resign.mutate({ attemptId: medal.id });
  await verdict(eve);
  const cup = await (
    await world.guest()
  ).api.tournament.create.mutate({ name: 'Cup', level: 'easy', holes: holesAt([0, 600]) });
  await eve.api.tournament.join.mutate({ id: cup.id });
  const attempt = await eve.play(
    await eve.api.tournament.start.mutate({ id: cup.id, hole: 1 }),
    'd',
  );
  await eve.api.attempt.resign.mutate({ attemptId: attempt.id });
  const cupRows = async () =>
    (await world.stranger().api.tournament.get.query({ id: cup.id })).rows;
  return { eve, playerId: eve.player.id, holeId: hole.attempt.id, cupId: cup.id, cupRows };
}

test('a ban takes a player off every board, and undoing it puts back exactly what was there', async () => {
  const [keeper, { eve, playerId, holeId, cupRows }] = [await moderator(), await competitor()];
  await world.server.db.rating.create({
    data: {
      playerId,
      rating: 1900,
      deviation: 50,
      volatility: 0.06,
      races: 30,
      rivals: 9,
      ratedAt: world.now,
    },
  });
  await finishInOrder([eve, await world.guest()]);
  const [boards, rows] = [await boardsOf(eve), await cupRows()];
  expect(boards.map(({ key }) => key)).toEqual(
    expect.arrayContaining(['rating', 'streaks', 'perfects', 'medal 2030-06-12', '2030-06-12']),
  );

  expect(await keeper.api.moderation.ban.mutate({ playerId })).toEqual({});
  expect([await boardsOf(eve), await cupRows(), await wrongRankCounts()]).toEqual([[], [], []]);
  expect((await keeper.api.replay.browse.query({ playerId })).rows).toEqual([]);
  expect(await refusalOf(eve.api.replay.get.query({ id: holeId }))).toBe('404 unknown-replay');

  await keeper.api.moderation.ban.mutate({ playerId, undo: true });
  expect([await boardsOf(eve), await cupRows(), await wrongRankCounts()]).toEqual([
    boards,
    rows,
    [],
  ]);
});

test('undoing a ban does not post a hole that is still on its first line', async () => {
  const [keeper, eve] = [await moderator(), await world.guest()];
  const playerId = eve.player.id;
  await eve.play(await eve.api.daily.start.mutate({ hole: 1 }), 'd');
  await keeper.api.moderation.ban.mutate({ playerId });
  await keeper.api.moderation.ban.mutate({ playerId, undo: true });
  expect(await boardsOf(eve)).toEqual([]);
});

test('a tournament loses its name with the organiser who answered for it', async () => {
  const eve = await world.guest();
  const terms = { name: 'Rude words', level: 'easy', holes: holesAt([0, 600]) } as const;
  const { id } = await eve.api.tournament.create.mutate(terms);
  await eve.api.account.delete.mutate({});
  expect((await world.stranger().api.tournament.get.query({ id })).name).toBe(NO_NAME);
});

test('a banned player is told, and keeps solo play, puzzles and their export, but nothing public', async () => {
  const [keeper, { eve, playerId, cupId }] = [await moderator(), await competitor()];
  const { code, host } = await world.lobby(1);
  await eve.api.room.join.mutate({ code });
  const begun = await eve.api.daily.start.mutate({ hole: 2 });
  await eve.api.queue.join.mutate({});
  await keeper.api.moderation.ban.mutate({ playerId });

  const { api } = eve;
  expect(await api.player.me.query()).toMatchObject({ banned: true });
  const calls = [
    api.daily.start.mutate({ hole: 3 }),
    api.medal.start.mutate({}),
    api.queue.join.mutate({}),
    api.room.create.mutate({ level: 'easy' }),
    api.room.join.mutate({ code }),
    api.room.spectate.mutate({ code, spectating: false }),
    api.challenge.create.mutate({ level: 'easy' }),
    api.tournament.join.mutate({ id: cupId }),
    api.tournament.cancel.mutate({ id: cupId }),
    api.replay.share.mutate({ mode: 'wrap', number: 1, actions: 'd', times: [0] }),
    api.player.rename.mutate({ name: 'New me' }),
  ];
  expect(await Promise.all(calls.map(refusalOf))).toEqual(calls.map(() => '403 banned'));
  expect(await eve.emit('tournament:start', { id: cupId, hole: 1 })).toMatchObject({ ok: false });
  expect((await api.queue.get.query({})).phase).toBe('idle');
  await eve.watch(code);
  const { seats } = await host.api.room.start.mutate({ code });
  expect(seats.map((seat) => seat.playerId)).toEqual([host.player.id]);

  // What they had begun can be finished, and counts for nothing.
  await api.daily.sign.mutate({ attemptId: (await eve.play(begun, 'd')).id });
  expect(await boardsOf(eve)).toEqual([]);

  expect(await refusalOf(api.solo.save.mutate({ playerId, entries: [] }))).toBe('not refused');
  expect(await refusalOf(api.puzzle.next.mutate({}))).toBe('not refused');
  expect(await api.account.export.query()).toMatchObject({
    moderation: [{ kind: 'ban', undo: false }],
  });
});

test('recent rivals get back what they lost, once, and lose it again if the ban is undone', async () => {
  const [keeper, eve, old] = [await moderator(), await world.guest(), await world.guest()];
  const playerId = eve.player.id;
  await finishInOrder([eve, old]);
  world.advance(31 * DAY);
  const [ann, bob, cat] = await guests(3);
  await finishInOrder([eve, ann!]);
  await finishInOrder([eve, bob!, cat!]);
  const ratings = () => Promise.all([old, ann!, bob!, cat!].map(ratingOf));
  const before = await ratings();

  for (let times = 0; times < 2; times++) await keeper.api.moderation.ban.mutate({ playerId });
  // Bob and Cat are left as two new players who raced each other, unless that is worse.
  expect(await ratings()).toEqual([before[0], 1500, 1662, Math.max(before[3]!, 1338)]);
  const { past } = await ann!.api.rating.history.query({ playerId: ann!.player.id });
  expect(past[0]!.refund).toBe(1500 - before[1]!);

  await keeper.api.moderation.ban.mutate({ playerId, undo: true });
  expect(await ratings()).toEqual(before);
});

test('a race that is under way at the ban costs the rival nothing', async () => {
  const [keeper, eve, ann] = [await moderator(), await world.guest(), await world.guest()];
  const { attempts, line } = await race([eve, ann]);
  await eve.play(attempts[0]!, upToPlay(line, 3));
  await keeper.api.moderation.ban.mutate({ playerId: eve.player.id });
  for (const [index, { api }] of [eve, ann].entries())
    await api.attempt.resign.mutate({ attemptId: attempts[index]!.id });
  await rated();
  expect(await ann.api.rating.get.query({ playerId: ann.player.id })).toMatchObject({
    rating: 1500,
    races: 1,
  });
});

test('a result shows again only when every cause for hiding it has been undone', async () => {
  const [keeper, { eve, playerId, holeId }] = [await moderator(), await competitor()];
  const boards = await boardsOf(eve);
  const hidden = async () =>
    (await keeper.api.moderation.player.query({ playerId })).results.filter((one) => one.hidden)
      .length;
  const { hide, ban } = keeper.api.moderation;
  await hide.mutate({ what: 'result', id: holeId });
  expect(await hidden()).toBe(1);
  await hide.mutate({ what: 'results', id: playerId });
  expect([await hidden(), await boardsOf(eve)]).toEqual([3, []]);
  await ban.mutate({ playerId });
  await hide.mutate({ what: 'results', id: playerId, undo: true });
  expect(await hidden()).toBe(3);
  await ban.mutate({ playerId, undo: true });
  expect(await hidden()).toBe(1);
  await hide.mutate({ what: 'result', id: holeId, undo: true });
  expect([await hidden(), await boardsOf(eve)]).toEqual([0, boards]);
});

test('hidden results leave the rating’s history and a match’s scorecard, and keep no streak', async () => {
  const keeper = await moderator();
  const hideAll = ({ player }: Client, undo = false) =>
    keeper.api.moderation.hide.mutate({ what: 'results', id: player.id, undo });

  const { code, players } = await world.finishedRace(2);
  const [eve, ann] = players as [Client, Client];
  await finishInOrder([eve, ann]);
  await skipChoosing();
  const medal = await eve.play(await eve.api.medal.start.mutate({}), 'd');
  await hideAll(eve);
  await eve.api.attempt.resign.mutate({ attemptId: medal.id });
  const traces = async () => ({
    races: (await ann.api.rating.history.query({ playerId: eve.player.id })).past.length,
    isOnScorecard: (await ann.api.room.get.query({ code })).scorecard.some(
      ({ playerId }) => playerId === eve.player.id,
    ),
    hasStreak: (await boardsOf(eve)).some(({ key }) => key === 'streaks'),
  });
  expect(await traces()).toEqual({ races: 0, isOnScorecard: false, hasStreak: false });
  await hideAll(eve, true);
  expect(await traces()).toEqual({ races: 1, isOnScorecard: true, hasStreak: true });
});

test('a moderator sees a hidden replay, but no deal that is still secret from them', async () => {
  const [keeper, eve] = [await moderator(), await world.guest()];
  const { attempt } = await score(eve, 4, 30);
  const playerId = eve.player.id;
  await keeper.api.moderation.hide.mutate({ what: 'results', id: playerId });
  const isOpen = async () => [
    (await keeper.api.moderation.player.query({ playerId })).results[0]!.isOpen,
    (await refusalOf(keeper.api.replay.get.query({ id: attempt.id }))) === 'not refused',
  ];
  expect(await isOpen()).toEqual([false, false]);
  await score(keeper, 4, 30);
  expect(await isOpen()).toEqual([true, true]);
});

test.each(['guest', 'account'])('a ban on the %s follows a merge', async (banned) => {
  const [keeper, account, guest, ann] = [
    await moderator(),
    await member(),
    await world.guest(),
    await world.guest(),
  ];
  await score(account, 1, 30);
  await score(guest, 2, 30);
  const [culprit, other] = banned === 'guest' ? [guest, account] : [account, guest];
  await finishInOrder([other, ann]);
  await keeper.api.moderation.ban.mutate({ playerId: culprit.player.id });

  const { player } = await guest.api.account.signIn.mutate(account.credentials);
  expect(player).toMatchObject({ id: account.player.id, banned: true });
  expect([await boardsOf(account), await ratingOf(ann), await wrongRankCounts()]).toEqual([
    [],
    1500,
    [],
  ]);

  await keeper.api.moderation.ban.mutate({ playerId: culprit.player.id, undo: true });
  expect((await account.api.daily.leaderboard.query({})).me).toMatchObject({ holes: 2 });
});

test('every act is logged with who did it, and is also a command', async () => {
  const [keeper, eve] = [await member(), await world.guest()];
  const [id, keeperId] = [eve.player.id, keeper.player.id];
  const act = (kind: 'moderator' | 'ban', id: string, undo = false) =>
    command({ task: 'act', kind, id, undo });
  expect(await act('moderator', id)).toEqual({ ok: false, code: 'no-account' });
  expect(await refusalOf(keeper.api.moderation.queue.query({}))).toBe('403 not-moderator');
  await act('moderator', keeperId);
  expect(await refusalOf(keeper.api.moderation.ban.mutate({ playerId: keeperId }))).toBe(
    '409 is-moderator',
  );

  await keeper.api.moderation.hide.mutate({ what: 'name', id });
  await act('ban', id);
  expect(await act('moderator', id)).toEqual({ ok: false, code: 'banned' });
  await keeper.api.moderation.ban.mutate({ playerId: id, undo: true });
  const by = { id: keeperId, name: keeper.player.name };
  const log = await keeper.api.moderation.log.query({});
  expect(log.slice(0, 4)).toMatchObject([
    { kind: 'ban', undo: true, target: id, by },
    { kind: 'ban', undo: false, target: id, by: 'operator' },
    { kind: 'name', undo: false, target: id, by },
    { kind: 'moderator', target: keeperId, by: 'operator' },
  ]);
  expect(await command({ task: 'log' })).toEqual({ ok: true, value: { log } });

  await act('moderator', keeperId, true);
  expect(await refusalOf(keeper.api.moderation.queue.query({}))).toBe('403 not-moderator');
});

test('the site at a glance counts people and races by day', async () => {
  world.advance(20 * DAY);
  const keeper = await moderator();
  await world.finishedRace(2);
  world.advance(RACE_TIMES.lastCallMs);
  await world.server.services.dueWork.races.runDue(world.now);
  await (await world.guest()).api.queue.join.mutate({});
  const { days, ...now } = await keeper.api.moderation.site.query({});
  expect(days).toHaveLength(14);
  expect(days.slice(0, 2)).toMatchObject([
    { players: 2, newcomers: 4, races: 1 },
    { players: 0, newcomers: 0, races: 0 },
  ]);
  expect(now).toEqual({
    waiting: 1,
    racing: 0,
    health: { database: true, sweepers: true, pages: true, redis: null },
  });
});
