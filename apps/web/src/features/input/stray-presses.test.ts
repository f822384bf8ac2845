import { describe, expect, test } from 'vitest';

import { PressFilter, type Target } from './stray-presses';

function control(repeats?: Target['repeats']) {
  return { control: { isConnected: true }, meaning: '', repeats };
}

const BARE_PAGE: Target = { control: null, meaning: '', repeats: undefined };

/** Presses after a gap, and says whether that counted. A mouse counts its clicks as systems do. */
function hand(kind: 'finger' | 'mouse' | 'robot') {
  const filter = new PressFilter();
  let [at, count, lastX] = [0, 0, 0];
  return (target: Target, gap: number, x = 0) => {
    at += gap;
    count = gap < 500 && x === lastX ? count + 1 : 1;
    lastX = x;
    const clicks = { finger: undefined, mouse: count, robot: 1 }[kind];
    return filter.accepts({ at, x, y: 0, clicks, target });
  };
}

describe.each(['finger', 'mouse'] as const)('with a %s', (kind) => {
  test('a double or triple press spends one card', () => {
    const [press, stock] = [hand(kind), control('once')];
    expect([0, 180, 180].map((gap) => press(stock, gap))).toEqual([true, false, false]);
  });

  test('a quick run in one column, and quicker play across columns, lose nothing', () => {
    const [press, first, second] = [hand(kind), control('once'), control('once')];
    expect([0, 260, 260].map((gap) => press(first, gap))).toEqual([true, true, true]);
    expect([press(second, 60, 50), press(first, 60)]).toEqual([true, true]);
  });

  test('a tool takes every press', () => {
    const [press, undo] = [hand(kind), control('each')];
    expect([0, 60, 60].map((gap) => press(undo, gap))).toEqual([true, true, true]);
  });

  test.each([100, 400, 700])(
    'what replaces a tool pressed every %i ms waits for a pause',
    (gap) => {
      const [press, undo, leave] = [hand(kind), control('each'), control()];
      press(undo, 0);
      press(undo, gap);
      expect(Array.from({ length: 30 }, () => press(leave, gap))).not.toContain(true);
      expect(press(leave, 800)).toBe(true);
    },
  );

  test.each([
    ['each', 799, false],
    ['once', 450, false],
    ['each', 800, true],
    [undefined, 500, true],
  ] as const)(
    'after one press on what repeats %s and goes, one %i ms on counts: %s',
    (repeats, gap, counts) => {
      const [press, first] = [hand(kind), control(repeats)];
      press(first, 0);
      first.control.isConnected = false;
      expect(press(control(), gap)).toBe(counts);
    },
  );

  test('a double press does not fall through, either way', () => {
    const [press, column, next] = [hand(kind), control('once'), control()];
    expect([press(column, 0), press(next, 300)]).toEqual([true, false]);
    expect([press(next, 500), press(column, 300)]).toEqual([true, false]);
  });

  test('a toggle turns once for a double press, and back after a pause to look', () => {
    const [press, rematch] = [hand(kind), control()];
    const cancel = { ...rematch, meaning: 'Cancel' };
    expect([press(rematch, 0), press(cancel, 150), press(cancel, 500)]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test('what appears on the bare page under a pressing hand waits too', () => {
    const press = hand(kind);
    press(BARE_PAGE, 0);
    expect(press(control(), 200)).toBe(false);
  });

  test('something new takes a press that was aimed at it, however soon', () => {
    const [press, undo] = [hand(kind), control('each')];
    press(undo, 0);
    press(undo, 100);
    undo.control.isConnected = false;
    expect(press(control(), 10, 40)).toBe(true);
  });

  test('when the table goes, each spot that was being played waits', () => {
    const [press, stock, undo] = [hand(kind), control('once'), control('each')];
    press(undo, 0);
    press(stock, 300, 100);
    undo.control.isConnected = stock.control.isConnected = false;
    const leave = control();
    expect([press(leave, 300), press(leave, 300), press(leave, 800)]).toEqual([false, false, true]);
  });

  test('a button that was pressed and has gone leaves no dead spot', () => {
    const [press, next] = [hand(kind), control()];
    press(next, 0);
    next.control.isConnected = false;
    expect([press(control('once'), 300, 100), press(control('once'), 300)]).toEqual([true, true]);
  });
});

test('a finger may drift while it keeps tapping', () => {
  const [press, leave] = [hand('finger'), control()];
  press(control('each'), 0);
  expect([15, 30, 45].map((x) => press(leave, 150, x))).toEqual([false, false, false]);
});

test('single clicks count at any speed, as a screen reader or a program sends them', () => {
  const [press, stock, toggle] = [hand('robot'), control('once'), control()];
  expect([press(stock, 0), press(stock, 5)]).toEqual([true, true]);
  const flips = ['on', 'off', 'on'].map((meaning) => press({ ...toggle, meaning }, 5, 100));
  expect(flips).toEqual([true, true, true]);
});
