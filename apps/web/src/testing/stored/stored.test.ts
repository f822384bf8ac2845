// A file here holds the text that a release left in its players' browsers, by key. Never edit one:
// a new version adds a file, and the older ones must still open.
import { unwrap } from '@under-par/engine';
import { parseReplayFile } from '@under-par/engine/replay';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';

import { memoryStorage } from '../memory-storage';
import VERSION_1 from './version-1.json';

const storage = memoryStorage({ ...VERSION_1 });

const valueOf = (key: keyof typeof VERSION_1) =>
  (JSON.parse(VERSION_1[key]) as { value: object }).value;

// The stores read the browser as they are imported.
beforeAll(() => {
  vi.stubGlobal('window', {
    localStorage: storage(),
    sessionStorage: storage(),
    addEventListener: () => undefined,
  });
});
afterAll(() => vi.unstubAllGlobals());

test('the settings of version 1 open whole', async () => {
  const { settings } = await import('@/features/settings/settings');
  expect(settings.get()).toMatchObject(valueOf('under-par.settings'));
});

test('the outbox of version 1 opens whole', async () => {
  const { claimOutbox } = await import('@/features/attempt/outbox');
  expect([claimOutbox('k3v9q2m8x1c4b7n6')]).toEqual(valueOf('under-par.outbox'));
});

test('the opened replay of version 1 opens whole', async () => {
  const { recallFile } = await import('@/features/review/files/opened-file');
  const { name, text } = valueOf('under-par.replay') as { name: string; text: string };
  expect(recallFile()).toEqual({ from: 'file', name, replay: unwrap(parseReplayFile(text)) });
});

test("the solver's form of version 1 opens whole", async () => {
  const { draft } = await import('@/features/solve/solver-input');
  expect(draft.get()).toMatchObject(valueOf('under-par.solve'));
});
