import { LIMITS } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { MINUTE } from '../../testing/holes';
import { cardsIn } from '../../testing/lines';
import { SOLVING } from '../../testing/rated';
import { useTournaments } from '../../testing/tournaments';
import { useWorld } from '../../testing/world';
import { carryOut } from '../moderation';

const world = useWorld();
const { hold, holesAt } = useTournaments(world);

test('everyone plays the same deals, once, in their windows', async () => {
  const { id, players, view, score, begin, table } = await hold(3, {
    holes: holesAt([1, 5], [5, 9]),
  });
  const [ann, bo, cy] = [players[0]!, players[1]!, players[2]!];
  const start = (client: Client, hole: number) => client.api.tournament.start.mutate({ id, hole });
  expect(await view(ann)).toMatchObject({ phase: 'upcoming', players: 3, role: 'player' });
  expect(await refusalOf(start(ann, 1))).toBe('409 hole-not-open');
  expect(await refusalOf(start(ann, 3))).toBe('400 no-such-hole');

  world.advance(MINUTE);
  const [first, again, other] = await Promise.all([start(ann, 1), start(ann, 1), start(bo, 1)]);
  expect(again).toEqual(first);
  expect(other.columns).toEqual(first.columns);
  expect(await refusalOf(start(await world.guest(), 1))).toBe('403 not-entered');
  await score(ann, 1, 4);
  // A card that is not signed counts at the close, and one with no move does not.
  await begin(bo, 1, 6);
  await start(cy, 1);
  expect((await view()).rows.map(({ points }) => points)).toEqual([100, 0, 0]);

  world.advance(4 * MINUTE);
  expect(await table()).toEqual([
    [1, 1, 100],
    [0, 2, 50],
    [2, 3, 0],
  ]);
  expect(await start(bo, 1)).toMatchObject({ final: true });
  const late = await world.guest();
  await late.api.tournament.join.mutate({ id });
  expect(await refusalOf(start(late, 1))).toBe('409 hole-over');
  expect((await start(late, 2)).columns).not.toEqual(first.columns);

  world.advance(4 * MINUTE);
  expect(await view(bo)).toMatchObject({ phase: 'finished', me: { place: 1, points: 100 } });
  const tooLate = (await world.guest()).api.tournament.join.mutate({ id });
  expect(await refusalOf(tooLate)).toBe('409 tournament-over');
});

test('a code is read as it is typed', async () => {
  const { id, organiser } = await hold(0);
  const typed = `${id.slice(0, 4)} ${id.slice(4)}`.toLowerCase();
  expect((await organiser.api.tournament.get.query({ id: typed })).id).toBe(id);
  const unknown = organiser.api.tournament.get.query({ id: 'nothing' });
  expect(await refusalOf(unknown)).toBe('404 unknown-tournament');
});

test('an organiser is on the board only once they play', async () => {
  const { organiser, view, score } = await hold(1);
  expect(await view()).toMatchObject({ players: 1, isOrganiser: true, me: null });
  await score(organiser, 1, 1);
  expect(await view()).toMatchObject({ players: 2, me: { place: 1 } });
});

test('a replay opens to those who have finished its hole, and to all at the close', async () => {
  const { id, players, score, begin } = await hold(3);
  const [ann, finisher, playing] = [players[0]!, players[1]!, players[2]!];
  const attemptId = await score(ann, 1, 3);
  await score(finisher, 1, 2);
  await begin(playing, 1, 1);
  const opensTo = async ({ api }: Client) => {
    const { holes } = await api.tournament.card.query({ id, playerId: ann.player.id });
    const answer = await refusalOf(api.replay.get.query({ id: attemptId }));
    expect(holes[0]!.replayId).toBe(answer === 'not refused' ? attemptId : null);
    return answer === 'not refused';
  };
  const viewers = [finisher, playing, world.stranger()];
  expect(await Promise.all(viewers.map(opensTo))).toEqual([true, false, false]);
  world.advance(60 * MINUTE);
  expect(await Promise.all(viewers.map(opensTo))).toEqual([true, true, true]);

  const passerBy = world.stranger();
  await passerBy.api.replay.get.query({ id: attemptId });
  await passerBy.api.replay.browse.query({ playerId: ann.player.id });
  await passerBy.api.player.profile.query({ playerId: ann.player.id });
  expect(passerBy.received.join()).not.toContain(id);
});

test('a card marks the holes that count, and the best', async () => {
  const holes = holesAt([0, 9], [0, 9]);
  const { id, players, score } = await hold(2, { holes, counted: 1 });
  const [ann, bo] = [players[0]!, players[1]!];
  await Promise.all([score(ann, 1, 1), score(bo, 1, 2), score(ann, 2, 3), score(bo, 2, 2)]);
  expect(await bo.api.tournament.card.query({ id, playerId: ann.player.id })).toMatchObject({
    place: 1,
    bestHole: 2,
    holes: [
      { hole: 1, score: 34, place: 2, of: 2, points: 50, counts: false },
      { hole: 2, score: 32, place: 1, of: 2, points: 100, counts: true },
    ],
  });
});

test('a screen hears the standings change, and never a card', async () => {
  const { id, players, score } = await hold(2);
  const screen = world.stranger();
  expect(await screen.emit('tournament:watch', { id })).toMatchObject({
    tournament: { players: 2 },
  });
  await score(players[1]!, 1, 5);
  const leader = () => screen.heard('tournament:news').at(-1)?.rows[0];
  await vi.waitUntil(() => leader()?.points === 100, SOLVING);
  expect(leader()?.playerId).toBe(players[1]!.player.id);
  expect(cardsIn(screen.received.join())).toEqual(new Set());
});

test('a result that the operator hides leaves the board, and takes its title along', async () => {
  const { id, organiser, players, score, table } = await hold(2);
  const attemptId = await score(players[0]!, 1, 5);
  await score(players[1]!, 1, 2);
  world.advance(60 * MINUTE);
  const champions = async () => {
    await table();
    const { mine } = await organiser.api.tournament.lists.query({});
    return mine.find((one) => one.id === id)?.champions.map((one) => one.id);
  };
  expect(await champions()).toEqual([players[0]!.player.id]);
  await carryOut(
    world.server.db,
    { task: 'act', kind: 'result', id: attemptId, undo: false },
    world.now,
  );
  expect(await table()).toEqual([
    [1, 1, 100],
    [0, 2, 0],
  ]);
  expect(await champions()).toEqual([players[1]!.player.id]);
});

test('a full tournament says so, and its board is read in pages', async () => {
  const { id, organiser, players, view } = await hold(1);
  const ids = Array.from({ length: LIMITS.playersInTournament - 2 }, (_, n) => `${id}-${n}`);
  const { db } = world.server;
  await db.$executeRaw`
    INSERT INTO player SELECT (jsonb_populate_record(player, jsonb_build_object('id', copy, 'userId', null))).*
    FROM player, unnest(${ids}::text[]) copy WHERE id = ${organiser.player.id}`;
  const data = ids.map((playerId) => ({ tournamentId: id, playerId, joinedAt: world.now }));
  await db.entrant.createMany({ data });

  const last = [await world.guest(), await world.guest()];
  const answers = await Promise.all(
    last.map(({ api }) => refusalOf(api.tournament.join.mutate({ id }))),
  );
  expect(answers.sort()).toEqual(['409 tournament-full', 'not refused']);
  expect(await players[0]!.api.tournament.join.mutate({ id })).toMatchObject({ players: 2000 });

  const { rows, next } = await view();
  expect([rows.length, next]).toEqual([25, '25']);
  const end = await organiser.api.tournament.page.query({ id, cursor: '1990' });
  expect([end.rows.length, end.next]).toEqual([10, null]);
});
