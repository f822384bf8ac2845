// These ask the database which columns name a player, so a new table fails until it is covered.
import { json } from 'node:stream/consumers';

import { RACE_TIMES } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { useHoles } from '../../testing/holes';
import { SOLVING, useRated } from '../../testing/rated';
import { useTournaments } from '../../testing/tournaments';
import { useWorld } from '../../testing/world';

vi.setConfig({ testTimeout: 2 * SOLVING.timeout });

const world = useWorld();
const { finishInOrder, skipChoosing, verdict } = useRated(world);
const { score } = useHoles(world);
const { holesAt } = useTournaments(world);

/** For each column that names a player: its field in the export, and whether it outlives them. */
const COVERED: Record<string, { exported: string | null; stays?: true }> = {
  'attempt.playerId': { exported: 'attempts', stays: true },
  // Another person's decision.
  'block.blockedId': { exported: null },
  'block.playerId': { exported: 'blocked' },
  // Another person's decision.
  'challenge.inviteeId': { exported: null },
  'challenge.makerId': { exported: 'challenges', stays: true },
  'entrant.playerId': { exported: 'tournaments' },
  'entry.playerId': { exported: 'attempts' },
  // A secret.
  'handover.playerId': { exported: null },
  'medal_entry.playerId': { exported: 'medals' },
  'member.playerId': { exported: 'rooms' },
  // The site's record of its moderators.
  'moderator_act.moderatorId': { exported: null },
  'moderator_act.playerId': { exported: 'moderation' },
  // An old id of theirs.
  'player.mergedInto': { exported: null },
  'puzzle_try.playerId': { exported: 'puzzles' },
  'puzzler.playerId': { exported: 'puzzleRating' },
  'rated_seat.playerId': { exported: 'ratedRaces' },
  'rating.playerId': { exported: 'rating' },
  // Another person's decision.
  'removal.playerId': { exported: null },
  // Another person's words.
  'report.playerId': { exported: null },
  'report.reporterId': { exported: 'reports' },
  'room.hostId': { exported: 'rooms' },
  'room.ownerId': { exported: 'rooms' },
  'seat.playerId': { exported: 'seats', stays: true },
  'solo_entry.playerId': { exported: 'solo' },
  'standing.playerId': { exported: 'standings' },
  'streak_day.playerId': { exported: 'medals' },
  'ticket.playerId': { exported: 'ticket' },
  'tournament.organiserId': { exported: 'tournaments' },
  'tournament_entry.playerId': { exported: 'attempts' },
};

function idColumns() {
  return world.server.db.$queryRaw<{ name: string; target: string | null }[]>`
    SELECT relname || '.' || attname AS name,
      (SELECT confrelid::regclass::text FROM pg_constraint
        WHERE contype = 'f' AND conrelid = attrelid AND conkey = ARRAY[attnum]) AS target
    FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND attnum > 0
    ORDER BY 1`;
}

/** The columns in which some row names this player. */
async function columnsNaming(playerId: string) {
  const found = [];
  for (const { name, target } of await idColumns()) {
    if (target !== 'player') continue;
    const [table, column] = name.split('.');
    const sql = `SELECT 1 FROM "${table}" WHERE "${column}" = $1`;
    const rows = await world.server.db.$queryRawUnsafe<unknown[]>(sql, playerId);
    if (rows.length > 0) found.push(name);
  }
  return found.sort();
}

/** A guest who has done everything that leaves a row. */
async function busyGuest() {
  const { host: guest, racers, line } = await world.race(2);
  const { api, player } = guest;
  await racers[0]!.play(line);
  await score(guest, 1, 'perfect');
  await api.challenge.create.mutate({ level: 'easy' });
  const rival = await world.guest();
  await finishInOrder([guest, rival]);
  await rival.api.challenge.create.mutate({ level: 'easy', inviteeId: player.id });
  await skipChoosing();
  await api.attempt.resign.mutate({ attemptId: (await api.medal.start.mutate({})).id });
  await verdict(guest);
  const { id } = await api.tournament.create.mutate({
    name: 'Cup',
    level: 'easy',
    holes: holesAt([0, 60]),
  });
  await api.tournament.start.mutate({ id, hole: 1 });
  await api.puzzle.answer.mutate({ id: (await api.puzzle.next.mutate({})).id, line: '' });
  for (const [one, { player: other }] of [
    [guest, rival],
    [rival, guest],
  ] as const) {
    await one.api.player.block.mutate({ playerId: other.id });
    await one.api.report.create.mutate({ playerId: other.id, reason: 'other' });
    await world.server.services.desk.act(one.player.id, {
      kind: 'dismiss',
      id: other.id,
      undo: false,
    });
  }
  await api.account.offer.mutate({});
  await world.server.db.soloEntry.create({
    data: {
      playerId: player.id,
      id: 'baseline',
      revision: 1,
      size: 0,
      entry: { kind: 'baseline' },
    },
  });
  const elsewhere = await world.lobby(1);
  await api.room.join.mutate({ code: elsewhere.code });
  await elsewhere.host.api.club.remove.mutate({ code: elsewhere.code, playerId: player.id });
  await world.server.services.lifecycle.merge((await world.guest()).player.id, player.id);
  world.advance(RACE_TIMES.lastCallMs);
  expect(await columnsNaming(player.id)).toEqual(Object.keys(COVERED));
  return player.id;
}

test('every column that holds an id has a foreign key, and those to a player are all listed', async () => {
  const columns = await idColumns();
  const names = (list: typeof columns) => list.map(({ name }) => name).sort();
  expect(names(columns.filter(({ target }) => target === 'player'))).toEqual(Object.keys(COVERED));
  // The first two are the auth library's, and a contest can be in any of several tables.
  expect(names(columns.filter(({ name, target }) => name.endsWith('Id') && !target))).toEqual([
    'account.accountId',
    'account.providerId',
    'attempt.contestId',
  ]);
});

test('a merge leaves no row that names the guest', async () => {
  const [guestId, { player }] = [await busyGuest(), await world.guest()];
  await world.server.services.lifecycle.merge(guestId, player.id);
  expect(await columnsNaming(guestId)).toEqual([]);
  expect(await columnsNaming(player.id)).toEqual(
    Object.keys(COVERED).filter((name) => name !== 'handover.playerId'),
  );
});

test('an export has something from each, and an erasure leaves only what others rest on', async () => {
  const playerId = await busyGuest();
  const { lifecycle } = world.server.services;
  const exported = await json(await lifecycle.export(playerId));
  for (const { exported: field } of Object.values(COVERED)) {
    const part = field ? (exported as Record<string, object | null>)[field] : [1];
    expect(Object.keys(part ?? {}), String(field)).not.toEqual([]);
  }
  await lifecycle.erase(playerId);
  expect(await columnsNaming(playerId)).toEqual(
    Object.keys(COVERED).filter((name) => COVERED[name]!.stays),
  );
});
