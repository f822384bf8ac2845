import { isCleared, isMove, LEVELS, scoreOf } from '@under-par/engine';
import { numberedDeal } from '@under-par/solver';
import { afterEach, describe, expect, test, vi } from 'vitest';

import { settings as defaults } from '@/features/settings/settings';
import { Saved } from '@/state/saved';
import { Store } from '@/state/store';
import { memoryShelf } from '@/testing/shelf';

import { Dealer } from './dealer';
import { gameRecord } from './game';
import { runJob, type Runner } from './jobs';
import { SoloSession } from './solo-session';
import { bestOf, NO_STATISTICS } from './statistics';

const working: Runner = (job, input) => Promise.resolve(runJob(job, input));
const broken: Runner = () => Promise.reject(new Error('no worker'));

const HARD_2 = { mode: 'hard', number: 2 } as const;
const { line: PERFECT_LINE, perfect: PERFECT } = numberedDeal('hard', 2);

function browser(runner = working, items: Record<string, string> = {}) {
  const clock = { ms: 0 };
  const statistics = new Store(NO_STATISTICS);
  const settings = new Store(defaults.initial);
  let count = 0;
  const random = (bound: number) => count++ % bound;
  const tab = (session: Record<string, string> = {}) => {
    const solo = new SoloSession({
      dealer: new Dealer(runner, random),
      solver: runner,
      saved: new Saved(memoryShelf(items), 'game', 1, gameRecord),
      savedHere: new Saved(memoryShelf(session), 'game', 1, gameRecord),
      statistics,
      settings,
      now: () => clock.ms,
      random,
    });
    const game = () => solo.store.get().game!;
    const play = (line: string) => {
      for (const action of line) solo.ask(isMove(action) ? action : 'undo');
    };
    return {
      solo,
      game,
      play,
      reload: () => tab(session),
      position: () => game().attempt.position,
    };
  };
  return { ...tab(), tab, clock, statistics, settings, items };
}

afterEach(() => vi.useRealTimers());

test.each(LEVELS)('following only hints reaches perfect on 20 %s deals', async (mode) => {
  const { solo, game, position } = browser();
  for (let number = 101; number <= 120; number++) {
    await solo.open({ mode, number });
    while (!isCleared(position())) {
      await solo.hint();
      solo.ask(solo.store.get().advice!.move!);
    }
    expect(scoreOf(position())).toBe(game().perfect);
  }
});

test('a game resumes with its line, redo, best, clock and hint, and a link to it keeps it', async () => {
  const { solo, play, game, tab, clock } = browser();
  await solo.open(HARD_2);
  solo.attend(true);
  play(PERFECT_LINE.slice(0, 9));
  await solo.hint();
  clock.ms += 5000;
  play('uuu');
  solo.attend(false);
  clock.ms += 60_000;
  for (const wish of [{}, { mode: 'hard' }, HARD_2] as const) {
    const later = tab();
    await later.solo.open(wish);
    expect(later.game()).toEqual(game());
    expect(later.solo.clockMs()).toBe(5000);
  }
});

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
  const { solo, game } = browser(working, { game: JSON.stringify({ version: 1, value }) });
  await solo.open({});
  expect(game()).toMatchObject({ number: 3, future: '1', attempt: { seq: 3, best: { score: 1 } } });
});

test('a stored game with an illegal log gives way to a new deal', async () => {
  const { solo, play, items, tab } = browser();
  await solo.open(HARD_2);
  play('d');
  items.game = items.game!.replace('["d"', '["uu"');
  const later = tab();
  await later.solo.open({});
  expect(later.game()).toMatchObject({ mode: 'easy', log: [] });
});

test('in a lost position the hint says so, and takes the player back to the last sound one', async () => {
  const { solo, play, position } = browser();
  await solo.open(HARD_2);
  play(PERFECT_LINE.slice(0, 6) + 'd'.repeat(12));
  await solo.hint();
  expect(solo.store.get().advice!.best).toBeGreaterThan(0);
  await solo.takeBack();
  expect(position().line.length).toBeGreaterThanOrEqual(6);
  expect(solo.store.get().advice!.best).toBeLessThanOrEqual(0);
  solo.ask('redo');
  await solo.hint();
  expect(solo.store.get().advice!.best).toBeGreaterThan(0);
});

test('a hint that arrives after the next move is dropped', async () => {
  const { solo, game } = browser();
  await solo.open(HARD_2);
  const asked = solo.hint();
  solo.ask('d');
  await asked;
  expect([solo.store.get().advice, game().attempt.clean]).toEqual([undefined, true]);
});

test('"show me" plays the perfect line, wins nothing, and gives the game back', async () => {
  const { solo, play, position, statistics } = browser();
  await solo.open(HARD_2);
  play('d');
  vi.useFakeTimers();
  void solo.show();
  await vi.runAllTimersAsync();
  expect(scoreOf(solo.store.get().shown!)).toBe(PERFECT);
  solo.stopShowing();
  expect([solo.store.get().shown, position().line, statistics.get().hard.won]).toEqual([
    undefined,
    'd',
    0,
  ]);
});

test('without a worker there are no hints, but there are deals', async () => {
  const { solo, play, position } = browser(broken);
  await solo.open(HARD_2);
  await solo.hint();
  expect(solo.store.get().solverFailed).toBe(true);
  play(PERFECT_LINE);
  expect(scoreOf(position())).toBe(PERFECT);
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

describe('statistics', () => {
  test('a deal counts once, from its first move, by its best line', async () => {
    const { solo, play, statistics } = browser();
    await solo.open({ mode: 'hard', number: 1 });
    await solo.open(HARD_2);
    expect(statistics.get()).toEqual(NO_STATISTICS);
    play(PERFECT_LINE);
    solo.ask({ line: '' });
    play(PERFECT_LINE);
    const { hard, easy } = statistics.get();
    expect(hard).toMatchObject({ played: 1, won: 1, cleanWins: 1, perfects: 1, streak: 1 });
    expect([hard.scores, bestOf(hard), easy.played]).toEqual([{ [PERFECT]: 1 }, PERFECT, 0]);
  });

  test.each(['hint', 'undone draw', 'light'])('a win after a %s is not clean', async (help) => {
    const { solo, play, statistics, settings } = browser();
    await solo.open(HARD_2);
    if (help === 'hint') await solo.hint();
    if (help === 'undone draw') play('du');
    if (help === 'light') settings.patch({ light: true });
    play(PERFECT_LINE);
    expect(statistics.get().hard).toMatchObject({ won: 1, cleanWins: 0 });
  });

  test('leaving a begun deal ends the streak; leaving an untouched one does not', async () => {
    const { solo, play, statistics } = browser();
    for (const line of [PERFECT_LINE, '', PERFECT_LINE]) {
      await solo.deal('hard', 2);
      play(line);
    }
    await solo.deal();
    play('d');
    expect(statistics.get().hard.streak).toBe(2);
    await solo.deal();
    expect(statistics.get().hard).toMatchObject({ played: 3, streak: 0, longestStreak: 2 });
  });

  test('a game that is open in two tabs is counted once', async () => {
    const first = browser();
    await first.solo.open(HARD_2);
    const second = first.tab();
    await second.solo.open({});
    first.play(PERFECT_LINE.slice(0, 20));
    second.solo.catchUp();
    second.play(PERFECT_LINE.slice(20));
    expect(first.statistics.get().hard).toMatchObject({ played: 1, won: 1 });
  });
});
