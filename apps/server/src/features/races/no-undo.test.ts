import {
  type Deal,
  legalMoves,
  playLine,
  type Rules,
  startPosition,
  unwrap,
} from '@under-par/engine';
import { FORMATS, RACE_TIMES } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { useWorld } from '../../testing/world';

const world = useWorld();

/** Draws the whole stock, and then plays what fits until nothing does. */
function stuckLine(rules: Rules, deal: Deal): string {
  let position = unwrap(playLine(startPosition(rules, deal), 'd'.repeat(deal.stock.length)));
  for (let move; (move = legalMoves(position)[0]);) position = unwrap(playLine(position, move));
  return position.line;
}

test('undo is on unless a room turns it off, and a race keeps what it began with', async () => {
  const free = await world.race(1);
  expect(await free.room()).toMatchObject({ undo: true, attempt: { undo: true, clean: true } });
  await free.host.api.room.configure.mutate({ code: free.code, undo: false });
  expect(await free.racers[0]!.play('du')).toMatchObject({ undo: true, clean: false, line: '' });
  expect(await free.room()).toMatchObject({ undo: false, race: { undo: true } });
});

test('an undo is refused with its whole batch, by a node that has just started too', async () => {
  const { racers } = await world.race(1, { undo: false });
  const drawn = await racers[0]!.play('d');
  const refusal = { ok: false, code: 'no-undo', attempt: { undo: false, line: 'd', seq: 1 } };
  for (const actions of ['u', 'du']) {
    expect(await racers[0]!.client.act(drawn, actions)).toMatchObject(refusal);
  }
  await world.restart();
  const again = Object.assign(world.stranger(), { cookie: racers[0]!.client.cookie });
  expect(await again.act(drawn, 'u')).toMatchObject(refusal);
});

test.each(FORMATS)(
  'in a %s, being stuck is final, and its score survives leaving',
  async (format) => {
    const { racers, deal, room, code } = await world.race(3, { undo: false, format });
    const [host, early, idle] = racers as [(typeof racers)[0], ...typeof racers];
    const line = stuckLine(host.attempt.rules, deal);
    expect((await early!.play(line)).final).toBe(true);
    await early!.client.api.room.leave.mutate({ code });
    await host.play(line);
    expect((await room()).phase).toBe('running');
    await idle!.play(line);
    const { phase, seats, race } = await room();
    expect([phase, race?.endedBy]).toEqual(['finished', 'all-final']);
    expect(seats.map(({ exit, place }) => [exit, place])).toEqual(Array(3).fill([null, 1]));
  },
);

test('someone who is seated during the countdown has no undo either', async () => {
  const { code, host } = await world.lobby(1, { undo: false });
  await host.api.room.start.mutate({ code });
  const late = await world.guest();
  await late.api.room.join.mutate({ code });
  world.advance(RACE_TIMES.countdownMs);
  expect((await late.api.room.get.query({ code })).attempt?.undo).toBe(false);
});

test.each([true, false, undefined])('a challenge made with undo: %s', async (undo) => {
  const maker = await world.guest();
  const made = await maker.api.challenge.create.mutate({
    level: 'easy',
    ...(undo !== undefined && { undo }),
  });
  await maker.api.challenge.start.mutate({ id: made.id });
  world.advance(RACE_TIMES.countdownMs);
  const { attempt } = await maker.api.challenge.get.query({ id: made.id });
  const answer = await maker.act(await maker.play(attempt!, 'd'), 'u');
  expect([made.undo, attempt?.undo, answer.ok]).toEqual(Array(3).fill(undo ?? true));
});
