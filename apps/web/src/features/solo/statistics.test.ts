import { numberedDeal } from '@under-par/solver';
import { describe, expect, test } from 'vitest';

import { browser, STUCK_ON_HARD_2 } from '@/testing/solo';
import VERSION_1 from '@/testing/stored/version-1.json';

import { unfinished } from './game';
import { parseBaselines } from './history/baselines';
import { bestOf, totalsOf } from './statistics';

const HARD_2 = { mode: 'hard', number: 2 } as const;
const { line: PERFECT_LINE, perfect: PERFECT } = numberedDeal('hard', 2);

test('a deal counts once, from its first move, by its best line', async () => {
  const { solo, play, win, totals } = browser();
  await solo.open({ mode: 'hard', number: 1 });
  await solo.open(HARD_2);
  await solo.help.hint();
  expect(totals('hard').played).toBe(0);
  play('d');
  expect(totals('hard')).toMatchObject({ played: 1, won: 0, scores: { 35: 1 } });
  await win('hard', 2);
  expect(totals('hard')).toMatchObject({ played: 1, won: 1, perfects: 1, streak: 1 });
  expect([totals('hard').scores, bestOf(totals('hard'))]).toEqual([{ [PERFECT]: 1 }, PERFECT]);
  expect(totals('easy').played).toBe(0);
});

test('a deal won with a hint and replayed three times is one win, and not clean', async () => {
  const first = browser();
  await first.solo.open({ mode: 'medium', number: 42 });
  await first.solo.help.hint();
  for (const tab of [first, first, first.tab(), first.reload()]) {
    await tab.win('medium', 42);
    expect(tab.game().playedClean).toBe(false);
    expect(tab.totals('medium')).toMatchObject({ played: 1, won: 1, streak: 1, cleanWins: 0 });
    await tab.solo.deal();
  }
});

test.each(['hint', 'undone draw', 'light'])('a win after a %s is not clean', async (help) => {
  const { solo, play, totals, settings } = browser();
  await solo.open(HARD_2);
  if (help === 'hint') await solo.help.hint();
  if (help === 'undone draw') play('du');
  if (help === 'light') settings.patch({ light: true });
  // Help is remembered, even with no move made.
  await solo.deal();
  await solo.open(HARD_2);
  play(PERFECT_LINE);
  expect(totals('hard')).toMatchObject({ won: 1, cleanWins: 0 });
});

test('a clean win stays one through its review, but a later line is not called clean', async () => {
  const { solo, win, game, totals, reload } = browser();
  await win('hard', 2);
  await solo.review({});
  const later = reload();
  await later.solo.open({});
  expect([game().playedClean, later.game().playedClean]).toEqual([true, true]);
  await win('hard', 2);
  expect([game().playedClean, totals('hard').cleanWins]).toEqual([false, 1]);
});

test.each([
  ['before', 0],
  ['after', 1],
])('a hint on another device %s the win leaves %i clean wins', async (when, cleanWins) => {
  const [phone, laptop] = [browser(), browser()];
  await phone.solo.open(HARD_2);
  phone.play('dd');
  if (when === 'before') await phone.solo.help.hint();
  await laptop.win('hard', 2);
  await phone.solo.help.hint();
  await laptop.history.merge(phone.history.entries());
  expect(laptop.totals('hard')).toMatchObject({ played: 1, won: 1, cleanWins });
});

describe('a streak', () => {
  test('goes on past an unfinished game, which joins it when it is won', async () => {
    const { solo, play, win, totals } = browser();
    await win('hard', 1);
    await solo.open(HARD_2);
    play(STUCK_ON_HARD_2);
    await win('hard', 3);
    expect(totals('hard')).toMatchObject({ played: 3, streak: 2 });
    await win('hard', 2);
    expect(totals('hard')).toMatchObject({ played: 3, streak: 3 });
  });

  test('ends with a new deal that is taken while stuck, and the table says so', async () => {
    const { solo, play, win, totals, history } = browser();
    await win('hard', 1);
    await solo.open(HARD_2);
    play(STUCK_ON_HARD_2);
    await solo.deal();
    expect(solo.store.get().previous).toMatchObject({ status: 'lost', deal: HARD_2 });
    expect(totals('hard')).toMatchObject({ played: 2, streak: 0, longestStreak: 1 });
    expect(unfinished(history.records())).toEqual([]);
  });

  test('is not ended by choosing a level while stuck', async () => {
    const { solo, play, win, totals } = browser();
    await win('hard', 1);
    await solo.open(HARD_2);
    play(STUCK_ON_HARD_2);
    await solo.deal('hard');
    expect(totals('hard').streak).toBe(1);
  });

  test('is not ended a second time by trying a lost deal again', async () => {
    const { solo, play, win, totals } = browser();
    for (const number of [1, 3]) {
      await solo.open(HARD_2);
      solo.ask({ line: '' });
      play(STUCK_ON_HARD_2);
      await solo.deal();
      await win('hard', number);
    }
    expect(totals('hard')).toMatchObject({ played: 3, streak: 2 });
  });
});

describe("the first release's totals", () => {
  const STATISTICS = 'under-par.statistics';

  test('gain only what its saved game goes on to reach', async () => {
    const { win, totals } = browser({ items: { ...VERSION_1 } });
    await win('hard', 2);
    const { played, won, streak, scores } = totals('hard');
    expect([played, won, streak, scores]).toEqual([1, 1, 1, { [PERFECT]: 1 }]);
  });

  test('carry their streak into new games', async () => {
    const { win, totals } = browser({ items: { ...VERSION_1 } });
    await win('easy', 5);
    expect(totals('easy')).toMatchObject({ played: 2, streak: 2, longestStreak: 2 });
  });

  test('count once, however often they arrive', async () => {
    const first = browser({ items: { ...VERSION_1 } });
    await first.stored();
    expect(first.items[STATISTICS]).toBe('{"version":2,"value":null}');
    Object.assign(first.items, VERSION_1);
    const later = first.tab();
    const { value } = JSON.parse(VERSION_1[STATISTICS]) as { value: unknown };
    await later.history.merge(parseBaselines(JSON.stringify(value)));
    await later.stored();
    expect([later.totals('easy').played, later.totals('hard').played]).toEqual([1, 1]);
  });

  test("add to another browser's", async () => {
    const other = VERSION_1[STATISTICS].replace('2674328392', '7');
    const [ours, theirs] = [VERSION_1[STATISTICS], other].map((text) =>
      browser({ items: { [STATISTICS]: text } }),
    );
    await ours!.history.merge(theirs!.history.entries());
    expect(ours!.totals('easy')).toMatchObject({ played: 2, streak: 1, scores: { '-8': 2 } });
  });

  test('that a hand-over had copied count once, with what each browser added since', () => {
    const totals = (...keys: number[]) => {
      const played = 10 + keys.length;
      const figures = { won: played, cleanWins: 0, perfects: 0, streak: 1, longestStreak: 1 };
      const recent = [1, 2, ...keys].map((key) => ({ key, score: -1, perfect: false }));
      return JSON.stringify({ easy: { played, ...figures, scores: { '-1': played }, recent } });
    };
    const { played, won, scores } = totalsOf(
      [totals(3), totals(4, 5)].flatMap(parseBaselines),
      'easy',
    );
    expect([played, won, scores]).toEqual([13, 13, { '-1': 13 }]);
  });

  test.each(['', '[', '7', '{"easy":{"played":-1}}'])('are not read out of %j', (text) => {
    expect(parseBaselines(text)).toEqual([]);
  });
});
