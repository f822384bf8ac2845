import { numberedDeal } from '@under-par/solver';
import { expect, test, vi } from 'vitest';

import { browser, STUCK_ON_HARD_2 } from '@/testing/solo';

import { gameOf, unfinished } from './game';
import type { Archive } from './history/archive';

const MEDIUM_77 = { mode: 'medium', number: 77 } as const;
const HARD_2 = { mode: 'hard', number: 2 } as const;
const BOARD = { mode: 'wrap', board: 'Talon: 9D\nFoundations: -\n\n8C 7C\n6S\n\n\n\n\n' } as const;
const BEGUN = numberedDeal('medium', 77).line.slice(0, 25);

type Tab = ReturnType<ReturnType<typeof browser>['tab']>;

const WAYS_OUT = {
  "another deal's link": ({ solo }: Tab) => solo.open({ mode: 'medium', number: 78 }),
  'a given board': ({ solo }: Tab) => solo.open(BOARD),
  'another level': ({ solo }: Tab) => solo.open({ mode: 'expert' }),
  'a new deal': ({ solo }: Tab) => solo.deal(),
};

test.each(Object.entries(WAYS_OUT))(
  'after %s the game is listed, costs no streak, and resumes in any tab',
  async (_, leave) => {
    const first = browser();
    await first.win('medium', 1);
    await first.solo.open(MEDIUM_77);
    first.play(BEGUN);
    await leave(first);
    expect(first.solo.store.get().previous).toMatchObject({ status: 'kept', deal: MEDIUM_77 });
    expect(unfinished(first.history.records())).toMatchObject([MEDIUM_77]);
    expect(first.totals('medium')).toMatchObject({ played: 2, won: 1, streak: 1 });
    for (const { solo, position } of [first.tab(), first.reload(), first]) {
      await solo.open(MEDIUM_77);
      expect(position().line).toBe(BEGUN);
    }
  },
);

test('a level alone returns to its unfinished game, and not to one that is over', async () => {
  const { solo, play, win, game } = browser();
  await solo.open(MEDIUM_77);
  play('d');
  await win('medium', 1);
  await win('easy', 1);
  await solo.open({ mode: 'medium' });
  expect(game().number).toBe(77);
});

test('a deal that was only looked at leaves no record', async () => {
  const { solo, history } = browser();
  await solo.open(MEDIUM_77);
  await solo.deal();
  expect([history.records(), solo.store.get().previous]).toEqual([[], undefined]);
});

test('a won deal shows its result after a reload, and begins again once it was left', async () => {
  const first = browser();
  await first.win('hard', 2);
  const later = first.reload();
  await later.solo.open(HARD_2);
  expect(later.position().line).toBe(numberedDeal('hard', 2).line);
  await later.solo.deal();
  await later.solo.open(HARD_2);
  expect([later.position().line, later.totals('hard').won]).toEqual(['', 1]);
});

test('a second tab follows the same game, and its record stays one game', async () => {
  const first = browser();
  await first.solo.open(MEDIUM_77);
  const second = first.tab();
  await second.solo.open({});
  first.play(BEGUN.slice(0, 20));
  second.games.recover();
  second.play(BEGUN.slice(20));
  await first.stored();
  expect(first.position().line).toBe(BEGUN);
  expect(first.history.records()).toMatchObject([{ games: { length: 1 } }]);
});

test('two tabs that play one deal apart both keep their moves', async () => {
  const first = browser();
  const second = first.tab();
  for (const { solo } of [first, second]) await solo.open(HARD_2);
  first.play(numberedDeal('hard', 2).line);
  second.play(STUCK_ON_HARD_2);
  const later = first.tab();
  await later.stored();
  expect(later.history.records()).toMatchObject([{ games: [{ stuck: true }, { left: 0 }] }]);
  expect(later.totals('hard')).toMatchObject({ played: 1, won: 1 });
});

test("a brief visit on another device does not bury this one's game, and either can be resumed", async () => {
  const [phone, laptop] = [browser(), browser()];
  for (const { solo } of [phone, laptop]) await solo.open(MEDIUM_77);
  phone.play(BEGUN);
  laptop.play('dd');
  await phone.history.merge(laptop.history.entries());
  await laptop.history.merge(phone.history.entries());
  const record = laptop.history.record(laptop.game())!;
  laptop.solo.resume(gameOf(record, record.games[1]!)!);
  for (const { solo, position } of [phone.reload(), laptop.reload()]) {
    await solo.open(MEDIUM_77);
    expect(position().line).toBe(BEGUN);
  }
});

const REFUSING: Archive = {
  read: () => Promise.resolve([]),
  change: () => Promise.resolve(false),
  remove: () => Promise.resolve(),
};

test('with no archive, games last for the page, and the last one for a reload', async () => {
  const first = browser({ archive: REFUSING });
  await first.solo.open(MEDIUM_77);
  first.play(BEGUN);
  await first.solo.deal();
  await first.solo.open(MEDIUM_77);
  const later = first.reload();
  await later.solo.open({});
  expect([later.position().line, first.history.unstored.get()]).toEqual([BEGUN, true]);
});

test('an archive that is held up delays a deal, and its game takes over when it is read', async () => {
  const first = browser();
  await first.solo.open(MEDIUM_77);
  first.play(BEGUN);
  const rows = await first.archive.read();
  let release = () => undefined as unknown;
  const held = new Promise<typeof rows>((resolve) => (release = () => resolve(rows)));
  const late = browser({ archive: { ...REFUSING, read: () => held } });

  vi.useFakeTimers({ toFake: ['setTimeout'] });
  await Promise.all([late.solo.open(MEDIUM_77), vi.runAllTimersAsync()]);
  vi.useRealTimers();
  expect(late.position().line).toBe('');
  release();
  await late.history.ready();
  expect(late.position().line).toBe(BEGUN);
});

test("a hole's practice keeps its name when it is opened from the list", async () => {
  const { solo, play, game } = browser();
  const practice = { day: '2030-06-12', hole: 3 };
  await solo.open({ ...BOARD, practice });
  play('3');
  await solo.deal();
  await solo.open(BOARD);
  expect(game().practice).toEqual(practice);
});
