import { LIMITS, RACE_TIMES } from '@under-par/protocol';
import { describe, expect, test } from 'vitest';

import { refusalOf } from '../../testing/client';
import { cardsIn, upToPlay } from '../../testing/lines';
import { useWorld } from '../../testing/world';

const world = useWorld();

async function stored(id: string) {
  return world.server.db.attempt.findUniqueOrThrow({ where: { id }, include: { batches: true } });
}

async function solo() {
  const race = await world.race(1);
  return { ...race, ...race.racers[0]! };
}

test('a draw brings its card, and an undo keeps it seen', async () => {
  const { attempt, play, deal } = await solo();
  expect(attempt).toMatchObject({ columns: deal.columns, pile: deal.pile, seen: [], score: 35 });
  expect(await play('ddu')).toEqual({
    ...attempt,
    clean: false,
    seen: deal.stock.slice(0, 2),
    line: 'd',
    seq: 3,
  });
});

test('the best score outlasts undos', async () => {
  const { play, line } = await solo();
  const opening = upToPlay(line, 4);
  const attempt = await play(opening + 'u'.repeat(opening.length));
  expect(attempt).toMatchObject({ line: '', score: 35, best: 31, final: false });
});

test("a player's other tab hears of each action, and nobody else gets the attempt", async () => {
  const { racers, code } = await world.race(2);
  const [own, rival] = [racers[0]!, racers[1]!];
  const tab = world.keep(own.client.again());
  await tab.watch(code);
  const attempt = await own.play('d');
  await Promise.all([tab.watch(code), rival.client.watch(code)]);
  expect(tab.heard('attempt:changed')).toEqual([attempt]);
  expect([own, rival].flatMap(({ client }) => client.heard('attempt:changed'))).toEqual([]);
});

describe('a resent action is applied once', () => {
  test('whole, in part, or across two batches', async () => {
    const { client, attempt, play } = await solo();
    const now = await play('ddud');
    for (const [seq, actions] of [
      [0, 'd'],
      [0, 'ddud'],
      [1, 'du'],
      [3, 'd'],
    ] as const) {
      expect(await client.act({ ...attempt, seq }, actions)).toEqual({ ok: true, attempt: now });
    }
    expect((await stored(attempt.id)).seq).toBe(4);
  });

  test('when the copies arrive together on several sockets', async () => {
    const { client, attempt } = await solo();
    const tabs = Array.from({ length: 6 }, () => world.keep(client.again()));
    const answers = await Promise.all(tabs.map((tab) => tab.act(attempt, 'dd')));
    expect(answers).toMatchObject(tabs.map(() => ({ ok: true, attempt: { seq: 2 } })));
    expect((await stored(attempt.id)).batches).toHaveLength(1);
  });

  test('also when it made the attempt final', async () => {
    const { client, play, line } = await solo();
    const before = await play(line.slice(0, -1));
    const first = await client.act(before, line.slice(-1));
    expect(first).toMatchObject({ ok: true, attempt: { final: true } });
    expect(await client.act(before, line.slice(-1))).toEqual(first);
  });
});

test('of different batches at one number, one is taken and the rest are stale', async () => {
  const { client, attempt } = await solo();
  const batches = ['dddd', 'dddu', 'ddud', 'dduu', 'dudd', 'dudu'];
  const answers = await Promise.all(
    batches.map((actions) => world.keep(client.again()).act(attempt, actions)),
  );
  const verdicts = answers.map((answer) => (answer.ok ? 'ok' : answer.code));
  expect(verdicts.toSorted()).toEqual(['ok', 'stale', 'stale', 'stale', 'stale', 'stale']);
  const log = (await stored(attempt.id)).batches.map(({ actions }) => actions);
  expect(log).toEqual([batches[verdicts.indexOf('ok')]]);
});

test('batches sent without waiting are taken in order', async () => {
  const { client, attempt } = await solo();
  const answers = await Promise.all(
    [0, 1, 2, 3].map((seq) => client.act({ ...attempt, seq }, 'd')),
  );
  expect(answers.at(-1)).toMatchObject({ ok: true, attempt: { line: 'dddd' } });
});

describe('a refusal has a code and changes nothing', () => {
  test('illegal and stale batches, which bring back the true attempt', async () => {
    const { client, play } = await solo();
    const attempt = await play('d');
    const before = await stored(attempt.id);
    for (const [seq, actions, code] of [
      [1, 'uu', 'illegal-move'],
      [1, '111111', 'illegal-move'],
      [1, 'd'.repeat(16), 'illegal-move'],
      [0, 'u', 'stale'],
      [0, 'dd', 'stale'],
      [2, 'd', 'stale'],
      [2 ** 40, 'd', 'stale'],
    ] as const) {
      const answer = await client.act({ ...attempt, seq }, actions);
      expect(answer).toMatchObject({ ok: false, code, attempt });
    }
    expect(await stored(attempt.id)).toEqual(before);
  });

  test('malformed and oversized messages', async () => {
    const { client, attempt } = await solo();
    const good = { attemptId: attempt.id, seq: 0, actions: 'd' };
    for (const [input, code] of [
      [null, 'bad-input'],
      ['d', 'bad-input'],
      [{ ...good, seq: -1 }, 'bad-input'],
      [{ ...good, seq: 0.5 }, 'bad-input'],
      [{ ...good, seq: '0' }, 'bad-input'],
      [{ ...good, actions: '' }, 'bad-input'],
      [{ ...good, actions: 'd8' }, 'bad-input'],
      [{ ...good, actions: 'd\n' }, 'bad-input'],
      [{ ...good, actions: ['d'] }, 'bad-input'],
      [{ ...good, attemptId: 'a\0' }, 'bad-input'],
      [{ ...good, attemptId: 'nobody' }, 'unknown-attempt'],
      [{ ...good, actions: `${'du'.repeat(32)}d` }, 'too-large'],
      [{ ...good, actions: 'du'.repeat(100_000) }, 'too-large'],
    ] as const) {
      expect(await client.emit('attempt:act', input)).toMatchObject({ ok: false, code });
    }
    client.socket.emit('attempt:act');
    expect(await client.emit('attempt:act')).toMatchObject({ code: 'bad-input' });
    expect(await client.emit('attempt:win', good)).toMatchObject({ code: 'unknown-request' });
    expect((await stored(attempt.id)).seq).toBe(0);
  });

  test("somebody else's attempt, which is not shown", async () => {
    const { racers } = await world.race(2);
    const { attempt } = racers[0]!;
    const rival = racers[1]!.client;
    expect(await rival.act(attempt, 'd')).toEqual({ ok: false, code: 'not-your-attempt' });
    expect(await world.stranger().act(attempt, 'd')).toEqual({ ok: false, code: 'no-player' });
    expect(await refusalOf(rival.api.attempt.resign.mutate({ attemptId: attempt.id }))).toBe(
      '403 not-your-attempt',
    );
    expect(await stored(attempt.id)).toMatchObject({ seq: 0, finalAt: null });
  });

  test('before "go", with no cards', async () => {
    const { host, code } = await world.lobby(1);
    await host.api.room.start.mutate({ code });
    const row = await world.server.db.attempt.findFirstOrThrow({
      where: { playerId: host.player.id },
    });
    world.advance(RACE_TIMES.countdownMs - 1);
    expect(await host.act(row, 'd')).toEqual({ ok: false, code: 'too-early' });
    expect(cardsIn(host.received.join()).size).toBe(0);
    world.advance(1);
    expect(await host.act(row, 'd')).toMatchObject({ ok: true, attempt: { seq: 1 } });
  });

  test('at the cap', async () => {
    const { client, play } = await solo();
    world.advance(RACE_TIMES.defaultCapSeconds * 1000 - 1);
    const attempt = await play('d');
    world.advance(1);
    expect(await client.act(attempt, 'd')).toEqual({
      ok: false,
      code: 'attempt-final',
      attempt: { ...attempt, final: true },
    });
  });

  test('after clearing, in the same batch or a later one', async () => {
    const { client, play, line } = await solo();
    const before = await play(line.slice(0, -1));
    expect(await client.act(before, `${line.slice(-1)}u`)).toMatchObject({ code: 'illegal-move' });
    const cleared = await client.play(before, line.slice(-1));
    expect(await client.act(cleared, 'u')).toMatchObject({ code: 'attempt-final' });
  });
});

test('a play onto a card first drawn in the same batch is refused, fit or not', async () => {
  const { client, play, line } = await solo();
  const draw = line.search(/d[1-7]/);
  const attempt = await play(line.slice(0, draw));
  for (const column of '1234567') {
    const answer = await client.act(attempt, `d${column}`);
    expect(answer).toMatchObject({ ok: false, code: 'unseen-card', attempt });
  }
  const seen = await client.play(attempt, 'du');
  expect(await client.act(seen, line.slice(draw, draw + 2))).toMatchObject({ ok: true });
});

test('no message holds a card that its reader has not been dealt or drawn', async () => {
  const { racers, code, deal, line } = await world.race(2);
  const [winner, rival] = [racers[0]!, racers[1]!];
  const spectator = world.stranger();
  await spectator.watch(code);
  const drawn = await rival.play('ddd');
  await rival.client.act(drawn, 'dd1');
  await rival.client.act(drawn, 'd'.repeat(14));
  const cleared = await winner.play(line);
  for (const client of [rival.client, spectator]) {
    await client.watch(code);
    const room = await client.api.room.get.query({ code });
    expect(room.seats.map((seat) => seat.replayId)).toEqual([null, null]);
    expect(await refusalOf(client.api.replay.get.query({ id: cleared.id }))).toBe(
      '403 replay-closed',
    );
  }
  const open = [...deal.columns.flat(), deal.pile];
  expect(cardsIn(rival.client.received.join())).toEqual(new Set([...open, ...drawn.seen]));
  expect(cardsIn(winner.client.received.join())).toEqual(new Set([...open, ...cleared.seen]));
  expect(cardsIn(spectator.received.join())).toEqual(new Set());
  expect([rival.client, spectator].flatMap((client) => client.received).join()).not.toContain(line);
});

test('an attempt is final when its log is full', async () => {
  const { client, attempt, room } = await solo();
  let seq = 0;
  for (; seq + 64 < LIMITS.actionsInAttempt; seq += 64) {
    await client.act({ ...attempt, seq }, 'du'.repeat(32));
  }
  const rest = 'du'.repeat((LIMITS.actionsInAttempt - seq) / 2);
  expect(await client.act({ ...attempt, seq }, `${rest}d`)).toMatchObject({ code: 'attempt-full' });
  expect(await client.act({ ...attempt, seq }, rest)).toMatchObject({ attempt: { final: true } });
  expect((await room()).phase).toBe('finished');
});
