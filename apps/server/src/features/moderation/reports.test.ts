import { unwrap } from '@under-par/engine';
import { QUEUE_RULES, RATES } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { type Client, refusalOf } from '../../testing/client';
import { useModeration } from '../../testing/moderation';
import { useRated } from '../../testing/rated';
import { useTournaments } from '../../testing/tournaments';
import { useWorld } from '../../testing/world';
import type { QueuedPlayer } from './commands';
import { holdsListedWord } from './word-list';

const world = useWorld();
const { command, moderator } = useModeration(world);
const { guests } = useRated(world);
const { holesAt } = useTournaments(world);

const rowOf = async (keeper: Client, { player }: Client) =>
  (await keeper.api.moderation.queue.query({})).rows.find(({ playerId }) => playerId === player.id);

test('reports reach the queue, each reporter’s once, and punish nobody', async () => {
  const [keeper, ann, bob, eve] = [await moderator(), ...(await guests(3))];
  const playerId = eve!.player.id;
  await ann!.api.report.create.mutate({ playerId, reason: 'cheating' });
  await ann!.api.report.create.mutate({ playerId, reason: 'cheating', note: ' <b>Too good</b> ' });
  expect(await bob!.api.report.create.mutate({ playerId, reason: 'name' })).toEqual({});
  expect(await rowOf(keeper, eve!)).toMatchObject({ reports: 2, reasons: ['cheating', 'name'] });
  const { reports, banned, hiddenName } = await keeper.api.moderation.player.query({ playerId });
  expect({ banned, hiddenName }).toEqual({ banned: false, hiddenName: null });
  expect(reports).toContainEqual(
    expect.objectContaining({
      note: '<b>Too good</b>',
      reporter: { id: ann!.player.id, name: ann!.player.name },
    }),
  );
  expect(JSON.stringify(await eve!.api.account.export.query())).not.toContain('Too good');

  await keeper.api.moderation.dismiss.mutate({ playerId });
  expect(await rowOf(keeper, eve!)).toBeUndefined();
  await keeper.api.moderation.dismiss.mutate({ playerId, undo: true });
  expect(await rowOf(keeper, eve!)).toMatchObject({ reports: 2 });
});

test('a report needs somebody else, and a note that fits', async () => {
  const { api, player } = await world.guest();
  const refusal = (input: object) =>
    refusalOf(api.report.create.mutate({ reason: 'other', ...input }));
  expect(await refusal({ playerId: player.id })).toBe('400 own-player');
  expect(await refusal({ playerId: 'nobody' })).toBe('404 unknown-player');
  expect(await refusal({ room: 'NOSUCH' })).toBe('404 unknown-room');
  expect(await refusal({})).toBe('400 bad-input');
  expect(await refusal({ playerId: player.id, note: 'x'.repeat(501) })).toBe('400 bad-input');
});

test('a room’s or a tournament’s name can be reported, hidden, barred and given back', async () => {
  const [keeper, ann, eve] = [await moderator(), await world.guest(), await world.guest()];
  const { code } = await eve.api.room.create.mutate({ level: 'easy', name: 'Rude room' });
  const { id } = await eve.api.tournament.create.mutate({
    name: 'Rude cup',
    level: 'easy',
    holes: holesAt([5, 60]),
  });
  await ann.api.report.create.mutate({ room: code, reason: 'name' });
  await ann.api.report.create.mutate({ tournament: id, reason: 'name' });
  const { reports } = await keeper.api.moderation.player.query({ playerId: eve.player.id });
  expect(reports.map(({ name }) => name).sort()).toEqual(['Rude cup', 'Rude room']);
  const hide = async (undo: boolean) => {
    for (const { thing } of reports)
      await keeper.api.moderation.hide.mutate({ what: thing!.kind, id: thing!.id, undo });
    return [
      (await ann.api.club.get.query({ code })).name,
      (await ann.api.tournament.get.query({ id })).name,
    ];
  };

  expect(await hide(false)).toEqual([null, '???']);
  expect(await refusalOf(eve.api.club.rename.mutate({ code, name: 'rude ROOM' }))).toBe(
    '400 name-not-allowed',
  );
  expect(await refusalOf(eve.api.tournament.configure.mutate({ id, name: 'Rude cup!' }))).toBe(
    '400 name-not-allowed',
  );
  expect(await hide(true)).toEqual(['Rude room', 'Rude cup']);
});

test('every kind of name is refused if it poses as staff or holds an address', async () => {
  const { api } = await world.guest();
  const { code } = await api.room.create.mutate({ level: 'easy' });
  for (const [name, refusal] of [
    ['Under Par Staff', '400 name-poses-as-staff'],
    ['spam.com', '400 name-has-address'],
  ] as const) {
    const calls = [
      api.player.rename.mutate({ name }),
      api.room.create.mutate({ level: 'easy', name }),
      api.club.rename.mutate({ code, name }),
      api.tournament.create.mutate({ name, level: 'easy', holes: holesAt([0, 60]) }),
    ];
    expect(await Promise.all(calls.map(refusalOf))).toEqual(calls.map(() => refusal));
  }
});

test('a listed word is accepted, and only sends the name to the queue, once', async () => {
  const [keeper, ann, bob] = [await moderator(), await world.guest(), await world.guest()];
  expect(await ann.api.player.rename.mutate({ name: 'Dickson' })).toMatchObject({
    name: 'Dickson',
  });
  await bob.api.room.create.mutate({ level: 'easy', name: 'Les enculés' });
  for (const client of [ann, bob])
    expect(await rowOf(keeper, client)).toMatchObject({ reports: 0, reasons: ['word'] });
  await keeper.api.moderation.dismiss.mutate({ playerId: ann.player.id });
  await ann.api.player.rename.mutate({ name: 'Dickson' });
  expect(await rowOf(keeper, ann)).toBeUndefined();
});

test('a dismissal does not shelter a listed word that is taken again, or given to another room', async () => {
  const [keeper, ann, bob] = [await moderator(), await world.guest(), await world.guest()];
  const makeRoom = () => bob.api.room.create.mutate({ level: 'easy', name: 'Les enculés' });
  await makeRoom();
  for (const name of ['Connard', 'Ann']) await ann.api.player.rename.mutate({ name });
  for (const { player } of [ann, bob])
    await keeper.api.moderation.dismiss.mutate({ playerId: player.id });

  await ann.api.player.rename.mutate({ name: 'Connard' });
  await makeRoom();
  for (const client of [ann, bob])
    expect(await rowOf(keeper, client)).toMatchObject({ reasons: ['word'] });
});

test('a dismissed tournament’s name is flagged again only when it is taken anew', async () => {
  const [keeper, eve] = [await moderator(), await world.guest()];
  const name = 'Les enculés';
  const { id } = await eve.api.tournament.create.mutate({
    name,
    level: 'easy',
    holes: holesAt([5, 60]),
  });
  await keeper.api.moderation.dismiss.mutate({ playerId: eve.player.id });
  const isFlagged = [];
  for (const next of [name, 'Cup', name]) {
    await eve.api.tournament.configure.mutate({ id, name: next });
    isFlagged.push((await rowOf(keeper, eve)) !== undefined);
  }
  expect(isFlagged).toEqual([false, false, true]);
});

test('a moderator neither sees nor judges their own case', async () => {
  const [keeper, other] = [await moderator(), await moderator()];
  const [{ api }, playerId] = [keeper, keeper.player.id];
  await other.api.report.create.mutate({ playerId, reason: 'cheating' });
  expect(await rowOf(keeper, keeper)).toBeUndefined();
  expect(await rowOf(other, keeper)).toMatchObject({ reports: 1 });
  const calls = [
    api.moderation.player.query({ playerId }),
    api.moderation.dismiss.mutate({ playerId }),
    api.moderation.hide.mutate({ what: 'results', id: playerId, undo: true }),
  ];
  expect(await Promise.all(calls.map(refusalOf))).toEqual(calls.map(() => '400 own-player'));
});

test('the operator’s queue has what was reported, and the id by which to hide it', async () => {
  const [ann, eve] = [await world.guest(), await world.guest()];
  const { code } = await eve.api.room.create.mutate({ level: 'easy', name: 'Rude room' });
  await ann.api.report.create.mutate({ room: code, reason: 'name', note: 'See the name' });
  const { queue } = unwrap(await command({ task: 'queue' })) as { queue: QueuedPlayer[] };
  const [report] = queue.find(({ playerId }) => playerId === eve.player.id)!.open;
  expect(report).toMatchObject({ reason: 'name', name: 'Rude room', note: 'See the name' });
  await command({ task: 'act', kind: 'room', id: report!.thing!.split('/')[1]!, undo: false });
  expect((await eve.api.club.get.query({ code })).name).toBeNull();
});

test('a blocked player’s challenge does not reach the blocker through a room', async () => {
  const { code, players } = await world.lobby(3);
  const [ann, bob, eve] = players;
  await eve!.api.challenge.create.mutate({ level: 'easy', code });
  await ann!.api.player.block.mutate({ playerId: eve!.player.id });
  const seenBy = async ({ api }: Client) => [
    (await api.club.get.query({ code })).challenges.length,
    (await api.club.mine.query({}))[0]!.challenges,
  ];
  expect([await seenBy(ann!), await seenBy(bob!)]).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test('the word list knows French, and leaves ordinary words alone', () => {
  expect(
    ['Connard', 'connasse', 'Merde', 'PUTAIN', 'sh1t', 'Pédé'].filter(
      (name) => !holdsListedWord(name),
    ),
  ).toEqual([]);
  expect(['Monique', 'Computer', 'Montenegro', 'Quiet Heron'].filter(holdsListedWord)).toEqual([]);
});

test('a blocked player is not matched with the blocker, and cannot challenge them', async () => {
  const [ann, eve, bob] = await guests(3);
  const playerId = eve!.player.id;
  const challenge = () =>
    eve!.api.challenge.create.mutate({ level: 'easy', inviteeId: ann!.player.id });
  await challenge();
  expect(await ann!.api.player.block.mutate({ playerId })).toEqual([
    { id: playerId, name: eve!.player.name },
  ]);
  expect(await refusalOf(challenge())).toBe('403 blocked');
  expect(await ann!.api.challenge.mine.query({})).toEqual([]);

  // Whoever came first is matched first.
  await ann!.api.queue.join.mutate({});
  world.advance(1);
  await eve!.api.queue.join.mutate({});
  world.advance(QUEUE_RULES.gatherMs);
  await world.server.services.dueWork.matches.runDue(world.now);
  expect(await ann!.api.queue.get.query({})).toMatchObject({ phase: 'waiting', matchInMs: null });
  await eve!.api.queue.get.query({});
  await bob!.api.queue.join.mutate({});
  // The race that is gathering is not hers, so she is not told of it.
  expect(await eve!.api.queue.get.query({})).toMatchObject({ waiting: 1, matchInMs: null });
  world.advance(QUEUE_RULES.gatherMs);
  await world.server.services.dueWork.matches.runDue(world.now);
  const { seats } = await ann!.api.queue.get.query({});
  expect(seats.map((seat) => seat.playerId).sort()).toEqual(
    [ann!.player.id, bob!.player.id].sort(),
  );
  expect((await eve!.api.queue.get.query({})).phase).toBe('waiting');

  expect(await ann!.api.player.block.mutate({ playerId, undo: true })).toEqual([]);
  expect(await refusalOf(challenge())).toBe('not refused');
});

test('reports are rate-limited', async () => {
  await world.restart({ RATE_LIMIT_SCALE: '1' });
  const [ann, eve] = await guests(2);
  const report = () =>
    refusalOf(ann!.api.report.create.mutate({ playerId: eve!.player.id, reason: 'other' }));
  for (let count = 0; count < RATES.reports.count; count++)
    expect(await report()).toBe('not refused');
  expect(await report()).toBe('429 rate-limited');
});
