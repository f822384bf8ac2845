import { isCleared, LEVELS, scoreOf } from '@under-par/engine';
import { numberedDeal } from '@under-par/solver';
import { afterEach, expect, test, vi } from 'vitest';

import { browser, STUCK_ON_HARD_2, working } from '@/testing/solo';

import type { Solver } from './jobs';

const broken: Solver = () => Promise.reject(new Error('no worker'));

const KEY = 'under-par.game';
const HARD_2 = { mode: 'hard', number: 2 } as const;
const { line: PERFECT_LINE, perfect: PERFECT } = numberedDeal('hard', 2);

afterEach(() => vi.useRealTimers());

test.each(LEVELS)('following only hints reaches perfect on 20 %s deals', async (mode) => {
  const { solo, game, position, frames } = browser();
  // Saving at every move would be most of this test's time.
  frames.held = [];
  for (let number = 101; number <= 120; number++) {
    await solo.open({ mode, number });
    while (!isCleared(position())) {
      await solo.help.hint();
      solo.ask(solo.store.get().advice!.move!);
    }
    expect(scoreOf(position())).toBe(game().perfect);
  }
});

test('a game resumes with its line, redo, best, clock and hint, and a link to it keeps it', async () => {
  const { solo, play, game, tab, clock } = browser();
  await solo.open(HARD_2);
  solo.setVisible(true);
  play(PERFECT_LINE.slice(0, 9));
  await solo.help.hint();
  clock.ms += 5000;
  play('uuu');
  solo.setVisible(false);
  clock.ms += 60_000;
  for (const request of [{}, { mode: 'hard' }, HARD_2] as const) {
    const later = tab();
    await later.solo.open(request);
    expect(later.game()).toEqual(game());
    expect(later.solo.clockMs()).toBe(5000);
  }
});

test.each(['the next frame', 'leaving the page'])(
  'moves are drawn first, and saved and counted on %s',
  async (when) => {
    const { solo, play, position, tab, frames, totals } = browser();
    await solo.open(HARD_2);
    solo.setVisible(true);
    frames.held = [];
    play(PERFECT_LINE);
    expect([position().line, totals('hard').played]).toEqual([PERFECT_LINE, 0]);
    if (when === 'leaving the page') solo.setVisible(false);
    else for (const work of frames.held) work();
    const later = tab();
    await later.solo.open({});
    expect(later.position().line).toBe(PERFECT_LINE);
    expect(totals('hard')).toMatchObject({ played: 1, won: 1 });
  },
);

test("another deal in another tab does not cost this tab's game a reload", async () => {
  const first = browser();
  await first.solo.open(HARD_2);
  first.play('ddd');
  await first.tab().solo.open({ mode: 'easy', number: 1 });
  const reloaded = first.reload();
  await reloaded.solo.open(HARD_2);
  expect(reloaded.position().line).toBe('ddd');
});

test('a game stored in version 1 opens', async () => {
  const board = `Talon: 9D\nFoundations: 5H\n8C 7C 6S\n\n\n\n\n\n\n`;
  const value = {
    key: 1,
    mode: 'classic',
    number: 3,
    board,
    perfect: -1,
    log: [
      ['11', 0],
      ['u', 900],
    ],
    helpedAt: null,
    future: '1',
    playedMs: 900,
    restartedMs: 0,
  };
  const { solo, game } = browser({ items: { [KEY]: JSON.stringify({ version: 1, value }) } });
  await solo.open({});
  expect(game()).toMatchObject({ number: 3, future: '1', attempt: { seq: 3, best: { score: 1 } } });
});

test('a stored game with an illegal log gives way to a new deal', async () => {
  const { solo, play, items } = browser();
  await solo.open(HARD_2);
  play('d');
  const later = browser({ items: { [KEY]: items[KEY]!.replace('["d"', '["uu"') } });
  await later.solo.open({});
  expect(later.game()).toMatchObject({ mode: 'easy', log: [] });
});

test('in a lost position the hint says so, and takes the player back to the last sound one', async () => {
  const { solo, play, position } = browser();
  await solo.open(HARD_2);
  play(PERFECT_LINE.slice(0, 6) + 'd'.repeat(12));
  await solo.help.hint();
  expect(solo.store.get().advice!.best).toBeGreaterThan(0);
  await solo.help.takeBack();
  expect(position().line.length).toBeGreaterThanOrEqual(6);
  expect(solo.store.get().advice!.best).toBeLessThanOrEqual(0);
  solo.ask('redo');
  await solo.help.hint();
  expect(solo.store.get().advice!.best).toBeGreaterThan(0);
});

test('"take me back" needs no hint first', async () => {
  const { solo, play, position } = browser();
  await solo.open(HARD_2);
  play(STUCK_ON_HARD_2);
  await solo.help.takeBack();
  expect(position().line.length).toBeLessThan(16);
  expect(solo.store.get().advice!.best).toBeLessThanOrEqual(0);
});

test('a hint that arrives after the next move is dropped', async () => {
  const { solo, game } = browser();
  await solo.open(HARD_2);
  const asked = solo.help.hint();
  solo.ask('d');
  await asked;
  expect([solo.store.get().advice, game().attempt.clean]).toEqual([undefined, true]);
});

test('"show me" plays the perfect line, wins nothing, and gives the game back', async () => {
  const { solo, play, position, totals } = browser();
  await solo.open(HARD_2);
  play('d');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  void solo.help.show();
  await vi.runAllTimersAsync();
  expect(scoreOf(solo.store.get().shown!)).toBe(PERFECT);
  solo.help.stopShowing();
  expect([solo.store.get().shown, position().line, totals('hard').won]).toEqual([
    undefined,
    'd',
    0,
  ]);
});

test('without a worker there are no hints, but there are deals', async () => {
  const { solo, play, position } = browser({ worker: broken });
  await solo.open(HARD_2);
  await solo.help.hint();
  expect(solo.store.get().solverFailed).toBe(true);
  play(PERFECT_LINE);
  expect(scoreOf(position())).toBe(PERFECT);
});

test('with no solver anywhere it says so, and deals again once there is one', async () => {
  let fallback = broken;
  const { solo, game } = browser({ worker: broken, page: (job, input) => fallback(job, input) });
  await solo.open({});
  expect(solo.store.get()).toEqual({ dealerFailed: true });
  fallback = working;
  await solo.deal();
  expect(solo.store.get()).toEqual({ game: game() });
});

test('a given board has hints, survives a reload, and is in no statistics', async () => {
  const { solo, play, game, reload, totals } = browser();
  const request = {
    mode: 'wrap',
    board: 'Talon: 9D\nFoundations: -\n\n8C 7C\n6S\n\n\n\n\n',
  } as const;
  await solo.open({ mode: 'wrap', number: 1 });
  await solo.open(request);
  await solo.help.hint();
  expect([solo.store.get().advice?.move, game().perfect]).toEqual(['3', -1]);
  play('322');
  const reloaded = reload();
  await reloaded.solo.open(request);
  expect([scoreOf(reloaded.position()), totals('free').played]).toEqual([-1, 0]);
});

test.each(['on the table', 'stored'])(
  'reviewing a game that is %s counts as help',
  async (where) => {
    const first = browser();
    expect(await first.solo.review({})).toBeUndefined();
    await first.solo.open(HARD_2);
    expect(await first.solo.review({})).toBeUndefined();
    first.play('dd');
    const { solo } = where === 'stored' ? first.reload() : first;
    expect(await solo.review({})).toMatchObject({ ...HARD_2, helpedAt: 2 });
    const later = first.reload();
    await later.solo.open({});
    expect(later.game().attempt.clean).toBe(false);
  },
);

test('Back to the review of an earlier deal does not spoil the game on the table', async () => {
  const { solo, play, win, game } = browser();
  await win('hard', 2);
  await solo.deal();
  play('d');
  expect(await solo.review(HARD_2)).toMatchObject(HARD_2);
  expect(game().attempt.clean).toBe(true);
});

test('free play skips deals that cannot be won, unless told not to', async () => {
  const { solo, game, settings } = browser();
  const perfects = async () => {
    const found = [];
    for (let count = 0; count < 8; count++) {
      await solo.deal('dead-king');
      found.push(game().perfect);
    }
    return Math.max(...found);
  };
  expect(await perfects()).toBeLessThan(0);
  settings.patch({ checkedOnly: false });
  expect(await perfects()).toBeGreaterThan(0);
});
