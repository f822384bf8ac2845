import type { CreateTournamentInput } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { refusalOf } from '../../testing/client';
import { DAY, MINUTE } from '../../testing/holes';
import { useTournaments } from '../../testing/tournaments';
import { useWorld } from '../../testing/world';

const world = useWorld();
const { hold, holesAt } = useTournaments(world);

test.each<[string, () => Partial<CreateTournamentInput>]>([
  ['bad-hole-count', () => ({ holes: [] })],
  ['bad-hole-count', () => ({ holes: Array.from({ length: 37 }, () => holesAt([0, 1])[0]!) })],
  ['window-too-short', () => ({ holes: holesAt([1, 1.15]) })],
  ['window-too-short', () => ({ holes: holesAt([5, 1]) })],
  ['start-in-past', () => ({ holes: holesAt([-60, 60]) })],
  ['start-in-past', () => ({ holes: holesAt([-2, -1]) })],
  ['too-far-ahead', () => ({ holes: holesAt([0, 401 * 24 * 60]) })],
  ['bad-counted', () => ({ counted: 2 })],
  ['bad-counted', () => ({ counted: 0 })],
])('impossible terms are refused as %s', async (code, terms) => {
  expect(await refusalOf(hold(0, terms()))).toBe(`400 ${code}`);
});

test('its terms can change until it starts, and then only its name', async () => {
  const plan = { preset: 'live', start: '2030-06-12T15:00', timeZone: 'Europe/Paris' } as const;
  const { id, organiser, players, view } = await hold(1, { plan });
  const { configure } = organiser.api.tournament;
  expect(await view()).toMatchObject({
    undo: false,
    counted: 9,
    startsAt: '2030-06-12T13:00:00.000Z',
  });

  const sooner = { ...plan, start: '2030-06-12T12:05', holeCount: 4 };
  const changed = await configure.mutate({
    id,
    level: 'hard',
    undo: true,
    plan: sooner,
    counted: 3,
  });
  expect(changed).toMatchObject({ level: 'hard', undo: true, counted: 3, players: 1 });
  expect(changed.holes).toHaveLength(4);
  expect(await refusalOf(configure.mutate({ id, name: 'Lost', counted: 5 }))).toBe(
    '400 bad-counted',
  );

  world.advance(5 * MINUTE);
  expect(await players[0]!.api.tournament.start.mutate({ id, hole: 1 })).toMatchObject({
    undo: true,
  });
  expect(await refusalOf(configure.mutate({ id, undo: false }))).toBe('409 tournament-started');
  expect(await view()).toMatchObject({ name: 'Lunch', undo: true });
  expect(await configure.mutate({ id, name: 'Tea' })).toMatchObject({ name: 'Tea', counted: 3 });
});

test('a removed player is told so, and cannot come back unless let in', async () => {
  const { id, organiser, players, score, view } = await hold(2, { holes: holesAt([0, 9], [0, 9]) });
  const pest = players[0]!;
  const entrant = { id, playerId: pest.player.id };
  await score(pest, 1, 3);
  expect(await organiser.api.tournament.remove.mutate(entrant)).toMatchObject({
    players: 1,
    removed: [{ id: pest.player.id }],
  });
  expect(await view(pest)).toMatchObject({ role: 'removed', me: null, removed: [] });
  const { join, start } = pest.api.tournament;
  expect(await refusalOf(join.mutate({ id }))).toBe('403 removed-from-tournament');
  expect(await refusalOf(start.mutate({ id, hole: 2 }))).toBe('403 removed-from-tournament');
  await organiser.api.tournament.readmit.mutate(entrant);
  expect(await view(pest)).toMatchObject({ role: 'player', me: { points: 100 } });
});

test.each(['end', 'cancel'] as const)(
  'to %s it closes the open hole, and drops the rest',
  async (stop) => {
    const { code, host } = await world.lobby(1);
    const terms = { name: 'Cup', level: 'easy', code, holes: holesAt([0, 9], [9, 18]) } as const;
    const { id } = await host.api.tournament.create.mutate(terms);
    const attempt = await host.play(await host.api.tournament.start.mutate({ id, hole: 1 }), 'd');
    world.advance(MINUTE);

    const stopped = await host.api.tournament[stop].mutate({ id });
    expect(stopped).toMatchObject({ phase: 'finished', cancelled: stop === 'cancel' });
    expect(stopped.holes).toMatchObject([{ void: null, played: 1 }, { void: 'dropped' }]);
    expect(await host.act(attempt, 'd')).toMatchObject({ ok: false });
    world.advance(10 * MINUTE);
    expect(await refusalOf(host.api.tournament.start.mutate({ id, hole: 2 }))).toBe(
      '409 hole-over',
    );

    const { tournaments } = await host.api.club.get.query({ code });
    expect(tournaments).toMatchObject(
      stop === 'end' ? [{ id, champions: [{ id: host.player.id }] }] : [],
    );
    expect(await host.api.room.get.query({ code })).toMatchObject({ tournamentCode: id });
  },
);

test('its results are a CSV file in which a name stays text', async () => {
  const { id, organiser, players, score } = await hold(3, { holes: holesAt([0, 9], [0, 9]) });
  for (const [index, name] of ['=1+1', 'Zoë, "the ace"', '@home'].entries()) {
    await players[index]!.api.player.rename.mutate({ name });
    await score(players[index]!, 1, 3 - index);
  }
  expect((await organiser.api.tournament.results.query({ id })).csv.split('\r\n')).toEqual([
    '\uFEFFPlace,Player,Points,Strokes,Hole 1,Hole 2',
    "1,'=1+1,100,32,32,",
    '2,"Zoë, ""the ace""",66.67,33,33,',
    "3,'@home,33.33,34,34,",
    '',
  ]);
});

test('it goes on without an organiser who is deleted', async () => {
  const { organiser, players, score, view } = await hold(1);
  await organiser.api.account.delete.mutate({});
  await score(players[0]!, 1, 2);
  world.advance(60 * MINUTE);
  expect(await view(players[0])).toMatchObject({ phase: 'finished', me: { place: 1 } });
});

test("a removal or a cancelling in a league's last days holds for the next league", async () => {
  const start = world.now.toISOString().slice(0, 10);
  const plan = { preset: 'league', start, timeZone: 'UTC', holeCount: 2 } as const;
  const { id, organiser, players, score, view } = await hold(3, { plan, repeats: true });
  const { remove, cancel } = organiser.api.tournament;
  for (const player of players) await score(player, 1, 1);
  await remove.mutate({ id, playerId: players[0]!.player.id });
  world.advance(DAY);
  const next = { id: (await view()).nextId! };
  await remove.mutate({ id, playerId: players[1]!.player.id });
  const views = await Promise.all(players.map(({ api }) => api.tournament.get.query(next)));
  expect(views.map(({ role }) => role)).toEqual(['removed', 'removed', 'player']);
  await cancel.mutate({ id });
  expect(await organiser.api.tournament.get.query(next)).toMatchObject({ cancelled: true });
});

test('a room points to its soonest tournament, which upkeep leaves with its players', async () => {
  const { code, host } = await world.lobby(1);
  const create = (days: number) => {
    const holes = holesAt([days * 24 * 60, days * 24 * 60 + 60]);
    return host.api.tournament.create.mutate({ name: 'Cup', level: 'easy', code, holes });
  };
  const [, soonest, cancelled] = [await create(50), await create(40), await create(30)];
  await host.api.tournament.cancel.mutate({ id: cancelled.id });
  const early = await world.guest();
  await early.api.tournament.join.mutate({ id: soonest.id });
  host.close();
  world.advance(35 * DAY);
  await world.server.services.dueWork.upkeep.runDue(world.now);
  const found = await world.stranger().api.club.nextTournament.query({ code });
  expect(found).toMatchObject({ id: soonest.id, players: 1 });
});
