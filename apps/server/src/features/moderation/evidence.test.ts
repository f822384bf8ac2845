import {
  legalMoves,
  makeBoard,
  type Move,
  play,
  PLAIN_RULES,
  startPosition,
  unwrap,
} from '@under-par/engine';
import type { AttemptView } from '@under-par/protocol';
import { numberedDeal } from '@under-par/solver';
import { solveBlind } from '@under-par/solver/blind';
import { beforeAll, expect, test, vi } from 'vitest';

import type { Client } from '../../testing/client';
import { useHoles } from '../../testing/holes';
import { useModeration } from '../../testing/moderation';
import { SOLVING, useRated } from '../../testing/rated';
import { useWorld } from '../../testing/world';
import { SIGNS } from './signs';

vi.setConfig({ testTimeout: SOLVING.timeout });

const world = useWorld();
const { moderator } = useModeration(world);
const { tee, next } = useHoles(world);
const { race, rated, finishInOrder, skipChoosing, verdict } = useRated(world);

async function flagsOf({ player }: Client) {
  world.advance(1000);
  await world.server.services.evidence.search(world.now);
  const keeper = await moderator();
  const { reports, banned } = await keeper.api.moderation.player.query({ playerId: player.id });
  expect(banned).toBe(false);
  return reports
    .filter(({ isOpen }) => isOpen)
    .map(({ reason, results }) => `${reason} ${results.length}`)
    .sort();
}

/** Plays a line with a second's thought after each draw. */
async function unhurried(client: Client, from: AttemptView, line: string) {
  let attempt = from;
  for (const run of line.split(/(?<=d)/)) {
    world.advance(1000);
    attempt = await client.play(attempt, run);
  }
}

/** Casual play finds no perfect line on it, and this one gives away strokes unless the stock is known. */
const PLANTED = numberedDeal('expert', 1);
const HOLE = 4;

beforeAll(async () => {
  const where = { level: PLANTED.level, claimedAt: null };
  const data = { board: makeBoard(PLANTED.deal), perfect: PLANTED.perfect };
  await vi.waitUntil(
    async () => (await world.server.db.deal.updateMany({ where, data })).count > 0,
    SOLVING,
  );
});

test('a script’s pace is flagged, and the same line at a person’s pace is not', async () => {
  const [script, person] = [await world.guest(), await world.guest()];
  const { attempt } = await tee(script, HOLE);
  const line = PLANTED.line.slice(0, -1);
  await script.api.daily.sign.mutate({ attemptId: (await script.play(attempt, line)).id });
  const own = (await tee(person, HOLE)).attempt;
  await unhurried(person, own, line);
  await person.api.daily.sign.mutate({ attemptId: own.id });
  expect([await flagsOf(script), await flagsOf(person)]).toEqual([['pace 1'], []]);

  const keeper = await moderator();
  await keeper.api.moderation.dismiss.mutate({ playerId: script.player.id });
  await world.server.db.evidenceCursor.deleteMany();
  expect(await flagsOf(script)).toEqual([]);
});

test('a search that fails is made again, and what it finds adds to an open flag', async () => {
  const script = await world.guest();
  const { db, services } = world.server;
  world.advance(1000);
  const earlier = await script.play(await script.api.daily.start.mutate({ hole: 1 }), 'd');
  await script.api.daily.sign.mutate({ attemptId: earlier.id });
  const playerId = script.player.id;
  await services.reports.flag({ playerId, reason: 'pace', figure: 150, attempts: [earlier.id] });
  const { attempt } = await tee(script, HOLE);
  await script.play(attempt, PLANTED.line.slice(0, -1));
  await script.api.daily.sign.mutate({ attemptId: attempt.id });

  world.advance(1000);
  await db.$executeRaw`ALTER TABLE rated_seat RENAME TO away`;
  await expect(services.evidence.search(world.now)).rejects.toThrow();
  await db.$executeRaw`ALTER TABLE away RENAME TO rated_seat`;
  expect(await flagsOf(script)).toEqual(['pace 2']);
  expect(await db.report.findFirst({ where: { playerId } })).toMatchObject({ figure: 0 });
});

test('a clean line that needed foresight is flagged, and the same line after looking is not', async () => {
  const [copier, looker] = [await world.guest(), await world.guest()];
  await unhurried(copier, (await tee(copier, HOLE)).attempt, PLANTED.line);
  await unhurried(looker, (await tee(looker, HOLE)).attempt, `du${PLANTED.line}`);
  expect([await flagsOf(copier), await flagsOf(looker)]).toEqual([['foresight 1'], []]);
});

test('Medals with almost no strokes lost are flagged only once there are enough', async () => {
  const eve = await world.guest();
  const flags = [];
  for (let day = 0; day < SIGNS.medals.last; day++) {
    await next('day');
    await skipChoosing();
    const { id: attemptId } = await eve.api.medal.start.mutate({});
    await eve.api.attempt.resign.mutate({ attemptId });
    await verdict(eve);
    await world.server.db.medalEntry.update({ where: { attemptId }, data: { lost: 10 } });
    await world.server.db.attempt.update({ where: { id: attemptId }, data: { seq: 1 } });
    flags.push(await flagsOf(eve));
  }
  expect(flags).toEqual([[], [], [], [], ['medals 5']]);
});

test('a rating that one rival feeds is flagged', async () => {
  const [eve, feeder] = [await world.guest(), await world.guest()];
  for (let wins = 1; wins < SIGNS.fed.wins; wins++) await finishInOrder([eve, feeder]);
  expect(await flagsOf(eve)).toEqual([]);
  await finishInOrder([eve, feeder]);
  expect([await flagsOf(eve), await flagsOf(feeder)]).toEqual([[`fed ${SIGNS.fed.wins}`], []]);
});

test('rated races that are played by a solver are flagged', async () => {
  const eve = await world.guest();
  for (let races = 0; races < SIGNS.races.last; races++) {
    const rival = await world.guest();
    const { attempts, deal } = await race([eve, rival]);
    // Only the endgame is measured, so the opening is played as it comes, which spares solving it.
    let position = startPosition(PLAIN_RULES, deal);
    for (let moves; (moves = legalMoves(position)).length > 0;) {
      const solved = solveBlind(position, 0, { budget: { states: 2e6 } });
      const expected = (move: Move) => (solved.ok ? solved.value.moves[move]! : 0);
      position = unwrap(play(position, moves.sort((a, b) => expected(a) - expected(b))[0]!));
    }
    await unhurried(eve, attempts[0]!, position.line);
    await rival.api.queue.leave.mutate({});
    await rated();
  }
  expect(await flagsOf(eve)).toEqual([`races ${SIGNS.races.last}`]);
});

test('a name from before the rules is flagged when its player next finishes something', async () => {
  const eve = await world.guest();
  await world.server.db.player.update({ where: { id: eve.player.id }, data: { name: 'Admin' } });
  world.advance(1000);
  await eve.api.daily.sign.mutate({ attemptId: (await tee(eve, 3)).attempt.id });
  expect(await flagsOf(eve)).toEqual(['word 0']);
});
