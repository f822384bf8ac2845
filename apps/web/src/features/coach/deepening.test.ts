import { expect, test } from 'vitest';

import { budgetOf } from './coach';
import { Deepening } from './deepening';

/** Each result is the number of moves that are still estimates. */
function setUp() {
  const calls: {
    answer: (result: number) => void;
    fail: () => void;
    say: (percent: number) => void;
  }[] = [];
  const deepening = new Deepening<number>(
    ({ signal, onProgress }) =>
      new Promise((resolve, reject) => {
        const fail = () => reject(new Error());
        signal.addEventListener('abort', fail);
        calls.unshift({ answer: resolve, fail, say: (percent) => onProgress({ percent }) });
      }),
    (result) => result,
  );
  const settled = () => new Promise((resolve) => setTimeout(resolve)).then(deepening.store.get);
  void deepening.start();
  calls[0]!.answer(9);
  return { deepening, calls, settled };
}

test('going deeper shows its progress, can be stopped, and can be begun again', async () => {
  const { deepening, calls, settled } = setUp();
  await settled();
  deepening.goDeeper();
  calls[0]!.say(40);
  expect(await settled()).toMatchObject({ result: 9, percent: 40 });
  deepening.stop();
  expect(await settled()).toMatchObject({ result: 9, percent: undefined, failed: false });
  deepening.goDeeper();
  calls[0]!.answer(0);
  expect(await settled()).toEqual({ result: 0, isDeepest: true });
});

test('a failure, or a device that refuses its memory, loses nothing', async () => {
  const { deepening, calls, settled } = setUp();
  await settled();
  deepening.goDeeper();
  calls[0]!.fail();
  expect(await settled()).toMatchObject({ result: 9, percent: undefined, failed: true });
  deepening.goDeeper();
  calls[0]!.answer(50);
  expect(await settled()).toEqual({ result: 9, isDeepest: true });
});

test.each([
  [true, undefined, 0.25e9],
  [true, 0.5, 0.0625e9],
  [true, 8, 1e9],
  [false, undefined, 1e9],
  [false, 32, 3e9],
])(
  'a device (handheld: %s, GB: %s) is asked for %d bytes at most',
  (isHandheld, gigabytes, bytes) => {
    for (const depth of ['quick', 'deep'] as const) {
      expect(budgetOf(depth, { isHandheld, gigabytes }).bytes).toBe(bytes);
    }
  },
);
