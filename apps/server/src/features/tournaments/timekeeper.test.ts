import { expect, test, vi } from 'vitest';

import { refusalOf } from '../../testing/client';
import { DAY, MINUTE } from '../../testing/holes';
import { SOLVING } from '../../testing/rated';
import { useTournaments } from '../../testing/tournaments';
import { useWorld } from '../../testing/world';

vi.setConfig({ testTimeout: 2 * SOLVING.timeout });

const world = useWorld();
const { hold, holesAt } = useTournaments(world);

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
