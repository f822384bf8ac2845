import { act, isCleared, isMove, scoreOf, startAttempt, unwrap } from '@under-par/engine';
import type { ActAnswer, ActInput, AttemptView } from '@under-par/protocol';
import { numberedDeal } from '@under-par/solver';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import type { Intent } from '@/features/table/intent';

import { type Loss, type Outbox, RemoteAttempt } from './remote-attempt';

const { rules, deal, line: PERFECT_LINE } = numberedDeal('easy', 3);
const FIRST_DRAW = PERFECT_LINE.indexOf('d');

/** A server that answers only when the test lets it. */
function slowServer() {
  let attempt = startAttempt(rules, deal);
  let log = '';
  const waiting: { input: ActInput; answer: (answer: ActAnswer) => void }[] = [];
  const server = {
    up: true,
    outbox: undefined as Outbox | undefined,
    losses: [] as Loss[],
    waiting,
    log: () => log,
    view: (): AttemptView => ({
      id: 'attempt',
      rules,
      columns: deal.columns,
      pile: deal.pile!,
      seen: deal.stock.slice(0, attempt.seen),
      line: attempt.position.line,
      seq: attempt.seq,
      score: scoreOf(attempt.position),
      best: attempt.best.score,
      bestLine: attempt.best.line,
      goal: 0,
      undo: true,
      clean: attempt.clean,
      final: isCleared(attempt.position),
    }),
    take({ seq, actions }: Omit<ActInput, 'attemptId'>): ActAnswer {
      if (seq === attempt.seq) {
        attempt = unwrap(act(attempt, actions, 0));
        log += actions;
      }
      const ok = log.startsWith(actions, seq);
      return ok ? { ok, attempt: server.view() } : { ok, code: 'stale', attempt: server.view() };
    },
    async answerOne() {
      const request = waiting.shift();
      request?.answer(server.take(request.input));
      await Promise.resolve();
    },
    async answerAll() {
      while (waiting.length > 0) await server.answerOne();
    },
    /** A tab that opens now. Whatever an earlier one was waiting for is lost. */
    tab() {
      waiting.length = 0;
      const remote = new RemoteAttempt(
        server.view(),
        {
          send: (input) => new Promise((answer) => waiting.push({ input, answer })),
          isUp: () => server.up,
          save: (outbox) => (server.outbox = outbox),
          reportLoss: (loss) => server.losses.push(loss),
        },
        server.outbox,
      );
      const play = (line: string) => {
        for (const action of line) remote.ask(isMove(action) ? action : 'undo');
      };
      return { remote, play, state: remote.store.get };
    },
  };
  return server;
}

test('plays and undos show at once, and go one batch at a time', async () => {
  const server = slowServer();
  const { play, state } = server.tab();
  const opening = PERFECT_LINE.slice(0, FIRST_DRAW);
  expect(opening.length).toBeGreaterThan(1);
  play(`${opening}u`);
  expect(state()).toMatchObject({
    position: { line: opening.slice(0, -1) },
    future: opening.slice(-1),
  });
  expect(server.waiting.map(({ input }) => input.actions)).toEqual([opening[0]]);
  await server.answerOne();
  expect(server.waiting.map(({ input }) => input.actions)).toEqual([`${opening.slice(1)}u`]);
});

test('only a first-time draw waits, and what is done meanwhile is kept', async () => {
  const server = slowServer();
  const { play, state } = server.tab();
  play('du');
  expect(state()).toMatchObject({ drawing: true, position: { line: '' } });
  await server.answerAll();
  play('d');
  expect(state()).toMatchObject({ drawing: false, position: { line: 'd' } });
  play(`u${PERFECT_LINE}`);
  await server.answerAll();
  expect([server.log(), state().locked]).toEqual([`dudu${PERFECT_LINE}`, true]);
  expect(server.losses).toEqual([]);
});

test('the best shows at once too, and signing can wait for every action', async () => {
  const server = slowServer();
  const { play, state, remote } = server.tab();
  const opening = PERFECT_LINE.slice(0, 2);
  play(`${opening}uu`);
  expect(state().best).toEqual({ score: 33, line: opening });
  const logOnDelivery = remote.delivered().then(server.log);
  await server.answerAll();
  expect(await logOnDelivery).toBe(`${opening}uu`);
});

test('tapping the stock again while the connection is down draws one card', async () => {
  const server = slowServer();
  server.up = false;
  server.tab().play('dddd');
  await server.answerAll();
  expect(server.log()).toBe('d');
});

test.each([true, false])('a reload loses nothing (the batch had landed: %s)', async (landed) => {
  const server = slowServer();
  const line = PERFECT_LINE.slice(0, FIRST_DRAW + 1);
  server.tab().play(line);
  if (landed) server.take(server.waiting[0]!.input);
  const { state } = server.tab();
  await server.answerAll();
  expect([server.log(), state().position.line]).toEqual([line, line]);
});

test('when another tab got there first, the table adopts the true attempt', async () => {
  const server = slowServer();
  const { play, state, remote } = server.tab();
  play(PERFECT_LINE.slice(0, 2));
  server.take({ seq: 0, actions: 'ddd' });
  await server.answerAll();
  expect(state()).toMatchObject({ position: { line: 'ddd' }, future: '' });
  expect(server.losses).toEqual(['overtaken']);
  const old = server.view();
  server.take({ seq: 3, actions: 'u' });
  remote.adopt(server.view());
  remote.adopt(old);
  expect(state().position.line).toBe('dd');
});

test('when another tab has delivered part of the outbox, the rest still goes', async () => {
  const server = slowServer();
  const [first, second] = PERFECT_LINE;
  server.tab().play(`${first}${second}uu`);
  server.take({ seq: 0, actions: `${first}${second}` });
  await server.answerAll();
  expect([server.log(), server.losses]).toEqual([`${first}${second}uu`, []]);
});

test('the player is told of moves that the end of the attempt has overtaken', () => {
  const server = slowServer();
  const { play, remote } = server.tab();
  play(PERFECT_LINE.slice(0, 2));
  remote.adopt({ ...server.view(), final: true });
  expect(server.losses).toEqual(['late']);
});

test('an attempt that ends takes no more', async () => {
  const server = slowServer();
  const { play, state, remote } = server.tab();
  remote.adopt({ ...server.view(), final: true });
  play('d');
  await server.answerAll();
  expect([state().locked, server.log()]).toEqual([true, '']);
});

test('whatever the order of input, answers, resyncs and reloads, the table ends on the log', async () => {
  const intents: Intent[] = ['1', '2', '3', '4', '5', '6', '7', 'd', 'undo', 'redo', { line: '' }];
  const events = fc.constantFrom<Intent | 'answer' | 'land' | 'resync' | 'reload' | 'rival tab'>(
    ...intents,
    'answer',
    'answer',
    'land',
    'resync',
    'reload',
    'rival tab',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(events, { maxLength: 150, size: 'max' }), async (run) => {
      const server = slowServer();
      let tab = server.tab();
      for (const event of run) {
        const { seq, line } = server.view();
        if (event === 'answer') await server.answerOne();
        else if (event === 'land') for (const { input } of server.waiting) server.take(input);
        else if (event === 'resync') tab.remote.adopt(server.view());
        else if (event === 'reload') tab = server.tab();
        else if (event === 'rival tab') server.take({ seq, actions: line ? 'u' : 'd' });
        else tab.remote.ask(event);
      }
      await server.answerAll();
      tab.remote.adopt(server.view());
      const { line, seq } = server.view();
      expect(tab.state()).toMatchObject({ position: { line }, seq, drawing: false });
    }),
    { seed: 1904, numRuns: 300 },
  );
});

test('an attempt stops being clean as soon as a draw is undone on the table', async () => {
  const server = slowServer();
  const { play, state } = server.tab();
  play(`${PERFECT_LINE.charAt(0)}ud`);
  await server.answerAll();
  expect(state().clean).toBe(true);
  play('u');
  expect([state().clean, state().saved.clean]).toEqual([false, true]);
});
