import { type AttemptView, PROTOCOL_VERSION, type RefusalCode } from '@under-par/protocol';
import { numberedDeal } from '@under-par/solver';
import { describe, expect, test, vi } from 'vitest';

import type { Outbox } from '@/features/attempt/remote-attempt';
import { ChallengeSession } from '@/features/challenge/challenge-session';
import { HoleSession } from '@/features/daily/hole-session';
import { RoomSession } from '@/features/race/room-session';
import { RoomWatch } from '@/features/reminders/watches';
import { FakeTransport, Network, refusal } from '@/testing/transport';

import type { Transport } from './transport';

const { rules, deal } = numberedDeal('easy', 3);
/** With the stock seen, no move waits for a card. */
const ATTEMPT: AttemptView = {
  ...{ id: 'attempt', rules, columns: deal.columns, pile: deal.pile!, seen: deal.stock },
  ...{ line: '', seq: 0, score: 35, best: 35, bestLine: '', goal: 0, final: false },
};
const TIMES = { startsInMs: null as number | null, endsInMs: 300_000, waitEndsInMs: null };

/** A server with one attempt, whose only moves are draws, in a room, a hole and a challenge. */
function setUp() {
  const network = new Network();
  const outboxes = new Map<string, Outbox>();
  const server = {
    attempt: ATTEMPT,
    version: 0,
    facts: { ...TIMES, name: 'first', format: 'sprint' },
    requests: [] as { name: string; input: unknown }[],
    /** By the name of a request. */
    refusals: {} as Record<string, RefusalCode | undefined>,
    refuseHandshake: vi.fn<(auth: unknown) => RefusalCode | undefined>(),
    view: () => ({
      ...{ code: 'CODE', phase: 'running', callerId: 'me', members: [], seats: [] },
      attempt: server.attempt,
      ...server.facts,
    }),
    /** Renames the room, and gives the patch that says so. */
    rename(name: string) {
      server.facts.name = name;
      const unchanged = { length: 0, changes: {} };
      const version = ++server.version;
      return { code: 'CODE', version, changes: { name }, members: unchanged, seats: unchanged };
    },
    draw(count: number) {
      server.attempt = { ...ATTEMPT, line: 'd'.repeat(count), seq: count };
    },
    answer(name: string, input: unknown) {
      server.requests.push({ name, input });
      const code = server.refusals[name];
      if (code && name.includes(':')) return { ok: false, code };
      if (code) throw refusal(code);
      if (name === 'room:watch')
        return { ok: true, room: server.view(), version: ++server.version };
      if (name === 'daily.start') return server.attempt;
      if (name === 'daily.round') return { holes: [] };
      if (name !== 'attempt:act') return server.view();
      const { seq, actions } = input as { seq: number; actions: string };
      server.draw(seq + actions.length);
      return { ok: true, attempt: server.attempt };
    },
  };
  const inputsOf = (name: string) =>
    server.requests.filter((request) => request.name === name).map(({ input }) => input);

  /** Loads a page with a session, and lets it settle. */
  async function load<Session extends { open(): () => void }>(make: (page: Transport) => Session) {
    const page = new FakeTransport(network, server, 'me', outboxes);
    vi.spyOn(page, 'enter');
    const session = make(page);
    const close = session.open();
    await network.run(1000);
    return { page, session, close, socket: page.sockets[0]! };
  }
  return { network, server, inputsOf, load };
}

const room = (page: Transport) => new RoomSession(page, 'CODE');
const hole = (page: Transport) => new HoleSession(page, '2030-06-12', 1);
const challenge = (page: Transport) => new ChallengeSession(page, 'id');

type Session = RoomSession | HoleSession | ChallengeSession;
const lineOf = ({ store }: Session) => store.get().attempt?.store.get().position.line;

describe.each<[string, (page: Transport) => Session, string]>([
  ['a room', room, 'room.find'],
  ['a hole', hole, 'daily.round'],
  ['a challenge', challenge, 'challenge.get'],
])('%s', (_name, make, lookUp) => {
  test('opens once the server is back, and says why it cannot meanwhile', async () => {
    const { network, server, load } = setUp();
    server.refusals[lookUp] = 'server-error';
    const { session } = await load(make);
    expect([session.store.get().problem, lineOf(session)]).toEqual(['server-error', undefined]);
    server.refusals = {};
    await network.run(2000);
    expect([session.store.get().problem, lineOf(session)]).toEqual([undefined, '']);
  });

  test('that does not exist is asked for once, and makes no guest and no socket', async () => {
    const { network, server, load } = setUp();
    server.refusals[lookUp] = 'bad-input';
    const { session, page } = await load(make);
    await network.run(20_000);
    expect(session.store.get().problem).toBe('bad-input');
    expect([server.requests.length, page.sockets]).toEqual([1, []]);
    expect(page.enter).not.toHaveBeenCalled();
  });

  test('catches up with another tab by its event, when shown, and on a new connection', async () => {
    const { network, server, load } = setUp();
    const { session, page, socket } = await load(make);
    const prompts = [
      () => socket.tell('attempt:changed', server.attempt),
      () => page.setHidden(false),
      () => page.fire('offline'),
      () => socket.disconnect('io server disconnect'),
    ];
    for (const [index, prompt] of prompts.entries()) {
      server.draw(index + 1);
      prompt();
      await network.run(1000);
      expect([lineOf(session), session.store.get().status]).toEqual([server.attempt.line, 'up']);
    }
  });

  test('says that a silent connection is down, replaces it, and sends the move again', async () => {
    const { network, server, load } = setUp();
    const { session, socket } = await load(make);
    vi.spyOn(network, 'send').mockImplementationOnce(() => undefined);
    session.store.get().attempt!.ask('d');
    await network.run(2400);
    expect(session.store.get().status).toBe('up');
    await network.run(200);
    expect([session.store.get().status, server.attempt.seq]).toEqual(['down', 0]);
    await network.run(4000);
    expect([session.store.get().status, server.attempt.seq, socket.handshakes]).toEqual([
      'up',
      1,
      2,
    ]);
  });

  test('holds no connection in the back/forward cache', async () => {
    const { network, server, load } = setUp();
    const { session, page, socket } = await load(make);
    page.fire('pagehide');
    await network.run(10_000);
    expect(socket.active).toBe(false);
    server.draw(1);
    page.fire('pageshow');
    await network.run(1000);
    expect([socket.connected, lineOf(session)]).toEqual([true, 'd']);
  });

  test('delivers its moves after it is closed, and then disconnects and reads no more', async () => {
    const { network, server, load } = setUp();
    const { session, page, socket, close } = await load(make);
    server.refusals['attempt:act'] = 'rate-limited';
    session.store.get().attempt!.ask('d');
    close();
    await network.run(3000);
    server.refusals = {};
    await network.run(1000);
    expect([server.attempt.seq, socket.active]).toEqual([1, false]);
    server.requests = [];
    page.setHidden(false);
    await network.run(600_000);
    expect(server.requests).toEqual([]);
  });

  test('can be closed and opened again at once, as React does in development', async () => {
    const { load } = setUp();
    const { session, page } = await load((transport) => {
      const reopened = make(transport);
      reopened.open()();
      return reopened;
    });
    expect([lineOf(session), page.sockets.length]).toEqual(['', 1]);
  });

  test('stops connecting when it is outdated, and a reload sends its moves', async () => {
    const { network, server, load } = setUp();
    const { session, page, socket } = await load(make);
    expect(server.refuseHandshake).toHaveBeenCalledWith({ protocol: PROTOCOL_VERSION });
    server.refuseHandshake.mockReturnValue('outdated');
    page.fire('offline');
    session.store.get().attempt!.ask('d');
    await network.run(1000);
    session.store.get().attempt!.ask('d');
    for (const event of ['visibilitychange', 'pagehide', 'pageshow'] as const) page.fire(event);
    await network.run(60_000);
    expect([session.store.get().status, socket.handshakes]).toEqual(['outdated', 2]);
    expect([lineOf(session), server.attempt.seq]).toEqual(['dd', 0]);

    page.unloaded = true;
    server.refuseHandshake.mockReset();
    await load(make);
    expect(server.attempt.line).toBe('dd');
  });
});

test('events that come during a read share one more read', async () => {
  const { network, server, inputsOf, load } = setUp();
  const { socket } = await load(room);
  server.requests = [];
  for (let count = 0; count < 5; count++) socket.tell('room:changed');
  await network.run(1000);
  expect(inputsOf('room:watch')).toHaveLength(2);
});

test('patches show with no read, and one that is missed is made up for by a read', async () => {
  const { network, server, inputsOf, load } = setUp();
  const { session, socket } = await load(room);
  server.requests = [];
  for (const name of ['second', 'third']) socket.tell('room:patch', server.rename(name));
  await network.run(1000);
  expect([session.store.get().view?.name, server.requests]).toEqual(['third', []]);

  server.rename('missed');
  socket.tell('room:patch', { ...server.rename('missed'), changes: {} });
  await network.run(1000);
  expect([session.store.get().view?.name, inputsOf('room:watch').length]).toEqual(['missed', 1]);
});

test('a command ends with its patch, and reads the room only if none comes', async () => {
  const { network, server, inputsOf, load } = setUp();
  const { session, page, socket } = await load(room);
  const shown: unknown[] = [];
  const start = () =>
    void session
      .command((at) => page.api.room.start.mutate(at))
      .then(() => shown.push(session.store.get().view?.name));
  server.requests = [];
  start();
  await network.run(100);
  socket.tell('room:patch', server.rename('patched'));
  await network.run(1000);
  expect([shown, inputsOf('room:watch')]).toEqual([['patched'], []]);

  server.rename('lost');
  start();
  await network.run(1000);
  expect([shown, inputsOf('room:watch').length]).toEqual([['patched', 'lost'], 1]);
});

test('a pushed view shows at once with no read, and no older answer replaces it', async () => {
  const { network, server, load } = setUp();
  const { session } = await load(room);
  const names = new Set<string | null | undefined>();
  const push = (name: string) => {
    server.facts.name = name;
    session.push({ ...session.store.get().view!, name });
  };
  server.requests = [];
  push('second');
  await network.run(1000);
  expect([session.store.get().view?.name, server.requests]).toEqual(['second', []]);

  void session.refresh();
  await network.run(15);
  session.store.subscribe(() => names.add(session.store.get().view?.name));
  push('third');
  await network.run(1000);
  expect([...names]).toEqual(['third']);
});

test('a read that hangs does not hold up the one made when the tab is shown', async () => {
  const { network, server, load } = setUp();
  const { session, page } = await load(challenge);
  vi.spyOn(network, 'send').mockImplementationOnce(() => undefined);
  void session.refresh();
  server.draw(1);
  page.setHidden(false);
  await network.run(100);
  expect(lineOf(session)).toBe('d');
});

test('a room is read at "go" though no event comes, and a hidden tab says that it is away', async () => {
  const { network, server, inputsOf, load } = setUp();
  server.facts.startsInMs = 4000;
  const { session, page } = await load(room);
  expect(inputsOf('room:watch').at(-1)).toMatchObject({ away: false });
  page.setHidden(true);
  await network.run(100);
  expect(inputsOf('room:watch').at(-1)).toMatchObject({ away: true });
  server.facts.startsInMs = null;
  await network.run(4600);
  expect(session.store.get().view?.startsInMs).toBeNull();
});

test('a room whose handshake is refused for now keeps trying', async () => {
  const { network, server, load } = setUp();
  server.refuseHandshake.mockReturnValue('too-many-sockets');
  const { session } = await load(room);
  expect(session.store.get().status).toBe('too-many-sockets');
  server.refuseHandshake.mockReset();
  await network.run(1000);
  expect([session.store.get().status, lineOf(session)]).toEqual(['up', '']);
});

test('a refused command is shown for a while, and the one queued behind it is not made', async () => {
  const { network, server, inputsOf, load } = setUp();
  const { session, page } = await load(room);
  server.refusals['room.configure'] = 'not-host';
  const worked = Promise.all([
    session.command((at) => page.api.room.configure.mutate(at)),
    session.command((at) => page.api.room.start.mutate(at)),
  ]);
  await network.run(7000);
  expect([await worked, inputsOf('room.start')]).toEqual([[false, false], []]);
  expect(session.store.get().problem).toBe('not-host');
  await network.run(2000);
  expect(session.store.get().problem).toBeUndefined();
});

test('another page keeps the player in their room as away, and joins nothing', async () => {
  const { server, load } = setUp();
  await load((page) => new RoomWatch(page, 'CODE'));
  expect(server.requests).toEqual([
    { name: 'room:watch', input: { code: 'CODE', digest: true, away: true, patches: true } },
  ]);
});

test('a hidden challenge is not read until it is shown', async () => {
  const { network, server, inputsOf, load } = setUp();
  const { page } = await load(challenge);
  server.requests = [];
  page.setHidden(true);
  await network.run(600_000);
  expect(server.requests).toEqual([]);
  page.setHidden(false);
  await network.run(100);
  expect(inputsOf('challenge.get')).toHaveLength(1);
});

test('a challenge in a format that the page does not know asks for a reload', async () => {
  const { server, load } = setUp();
  server.facts.format = 'unheard-of';
  const { view, problem } = (await load(challenge)).session.store.get();
  expect([view, problem]).toEqual([undefined, 'outdated']);
});

test('a signature is sent again until it is withdrawn', async () => {
  const { network, server, inputsOf, load } = setUp();
  const { session } = await load(hole);
  const signing = new AbortController();
  server.refusals['daily.sign'] = 'server-error';
  void session.sign(session.store.get().attempt!, signing.signal);
  await network.run(2000);
  signing.abort();
  await network.run(10_000);
  expect([inputsOf('daily.sign').length, session.store.get().problem]).toEqual([2, undefined]);
});
