import { dayOf, NO_NAME } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { refusalOf } from '../../testing/client';
import { DAY, MINUTE } from '../../testing/holes';
import { useModeration } from '../../testing/moderation';
import { SOLVING } from '../../testing/rated';
import { useTournaments } from '../../testing/tournaments';
import { useWorld } from '../../testing/world';

vi.setConfig({ testTimeout: 2 * SOLVING.timeout });

const world = useWorld();
const { hold, holesAt } = useTournaments(world);
const { command } = useModeration(world);

/** Waits, with no request made, until a tournament's holes are in these states. */
async function sweptTo(tournamentId: string, states: string) {
  const query = { where: { tournamentId }, orderBy: { number: 'asc' } } as const;
  await vi.waitFor(async () => {
    const holes = await world.server.db.tournamentHole.findMany(query);
    const now = holes.map(({ closed, dealId }) => (closed ? 'closed' : dealId ? 'open' : 'ahead'));
    expect(now.join(' ')).toBe(states);
  }, SOLVING);
}

test('a hole that passed while the server was down counts for nobody, and says so', async () => {
  const holes = holesAt([0, 2], [3, 5], [6, 20], [30, 40]);
  const { id, players, begin } = await hold(1, { holes });
  await begin(players[0]!, 1, 4);
  await world.server.stop();
  world.advance(10 * MINUTE);
  world.server = await world.launch();
  await sweptTo(id, 'closed closed open ahead');

  const { tournament } = world.keep(players[0]!.again(world.server.url)).api;
  expect(await tournament.get.query({ id })).toMatchObject({
    me: { points: 100, strokes: 31 },
    holes: [
      { void: null, played: 1 },
      { void: 'missed', played: 0 },
      { void: null },
      { void: null },
    ],
  });
  expect(await refusalOf(tournament.start.mutate({ id, hole: 2 }))).toBe('409 hole-over');
  expect(await tournament.start.mutate({ id, hole: 3 })).toMatchObject({ final: false });
});

test('a hole is dealt once and closed once, whichever nodes are asked at that moment', async () => {
  const { id, players } = await hold(6, { holes: holesAt([1, 2]) });
  // The embedded database has room for one node.
  const onPostgres = world.storage.variables.DATABASE_URL !== '';
  const other = onPostgres ? await world.launch() : world.server;
  const tabs = players.flatMap((one) => [one, world.keep(one.again(other.url))]);
  world.advance(MINUTE);
  const attempts = await Promise.all(
    tabs.map(({ api }) => api.tournament.start.mutate({ id, hole: 1 })),
  );
  expect(new Set(attempts.map((attempt) => attempt.id)).size).toBe(6);
  expect(new Set(attempts.map(({ columns }) => JSON.stringify(columns))).size).toBe(1);
  await Promise.all(players.map((one, index) => one.play(attempts[2 * index]!, 'd')));

  world.advance(MINUTE);
  const views = await Promise.all(tabs.map(({ api }) => api.tournament.get.query({ id })));
  if (onPostgres) await other.stop();
  for (const view of views)
    expect(view).toMatchObject({ phase: 'finished', holes: [{ played: 6 }] });
});

test("a family's league runs for a month across a change of clocks, and then again", async () => {
  const timeZone = 'America/Los_Angeles';
  const plan = { preset: 'league', span: 'month', start: '2030-11-01', timeZone } as const;
  world.advance(Date.parse('2030-10-31T19:00Z') - world.now.getTime());
  const { id, players, score, view, table } = await hold(4, { plan, repeats: true });
  const [daily, catchingUp, away] = [players[0]!, players[1]!, players[2]!];
  expect(await view()).toMatchObject({ counted: 24, phase: 'upcoming' });

  const dayThere = new Intl.DateTimeFormat('en', { timeZone, day: 'numeric' });
  for (const { hole, opensAt } of (await view()).holes) {
    world.advance(Date.parse(opensAt) - 1 - world.now.getTime());
    const early = daily.api.tournament.start.mutate({ id, hole });
    expect(await refusalOf(early)).toBe('409 hole-not-open');
    const eve = dayThere.format(world.now);
    world.advance(1);
    expect([eve, dayThere.format(world.now)]).toEqual([String(hole - 1 || 31), String(hole)]);
    await score(daily, hole, 2);
    // One plays each hole a day late. Another wins them all, but is away for the first six.
    if (hole > 1) await score(catchingUp, hole - 1, 1);
    if (hole > 6) await score(away, hole, 3);
  }

  const { nextId, phase } = await view();
  expect(phase).toBe('running');
  world.advance(2 * DAY);
  expect(await view()).toMatchObject({ phase: 'finished', nextId });
  expect(await table()).toEqual([
    [2, 1, 24 * 100],
    [0, 2, 6 * 100 + (18 * 200) / 3],
    [1, 3, 6 * 50 + (18 * 100) / 3],
    [3, 4, 0],
  ]);
  const next = await away.api.tournament.get.query({ id: nextId! });
  expect(next).toMatchObject({ startsAt: '2030-12-01T08:00:00.000Z', counted: 25, repeats: true });
  expect([next.holes.length, next.players, next.role]).toEqual([31, 3, 'player']);

  // Nobody plays in December, so there is no January.
  world.advance(40 * DAY);
  const ended = await away.api.tournament.get.query({ id: nextId! });
  expect(ended).toMatchObject({ phase: 'finished', nextId: null });
});

/** A repeating league of a week, in which one has played, just before its last hole opens. */
async function leagueNearItsEnd() {
  const start = dayOf(new Date(world.now.getTime() + DAY));
  const plan = { preset: 'league', span: 'week', start, timeZone: 'UTC' } as const;
  const league = await hold(2, { plan, repeats: true });
  const { holes } = await league.view();
  const reach = (time: string) => world.advance(Date.parse(time) - world.now.getTime());
  reach(holes[0]!.opensAt);
  await league.score(league.players[0]!, 1, 2);
  async function openLastHole() {
    reach(holes.at(-1)!.opensAt);
    return (await league.view()).nextId;
  }
  return { ...league, openLastHole };
}

const ban = (id: string, undo = false) => command({ task: 'act', kind: 'ban', id, undo });

test('a banned organiser’s league does not repeat', async () => {
  const { organiser, openLastHole } = await leagueNearItsEnd();
  await ban(organiser.player.id);
  expect(await openLastHole()).toBeNull();
});

test('the next league keeps out whoever was removed, and shares the hiding of its name', async () => {
  const { id, organiser, players, view, openLastHole } = await leagueNearItsEnd();
  const { api, player } = players[1]!;
  await organiser.api.tournament.remove.mutate({ id, playerId: player.id });
  await ban(player.id);
  const next = { id: (await openLastHole())! };
  await ban(player.id, true);
  expect(await refusalOf(api.tournament.join.mutate(next))).toBe('403 removed-from-tournament');

  const { name } = await view();
  const names = [];
  for (const undo of [false, true]) {
    await command({ task: 'act', kind: 'tournament', id, undo });
    names.push((await organiser.api.tournament.get.query(next)).name);
  }
  expect(names).toEqual([NO_NAME, name]);
});
