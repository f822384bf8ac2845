import { afterEach, expect, test, vi } from 'vitest';

import { memoryStorage } from '@/testing/memory-storage';

import { recallFile } from './opened-file';

afterEach(() => vi.unstubAllGlobals());

const TEXT =
  'Under Par replay 1\nRules: wrap\nStock: 3C\nPile: 5H\nColumn 1: 4S\nColumn 2:\nColumn 3:\n' +
  'Column 4:\nColumn 5:\nColumn 6:\nColumn 7:\nActions: 1\nEnd\n';

test('a file that a tab stored at version 1 opens again', () => {
  const stored = `{"version":1,"value":{"name":"game.txt","text":${JSON.stringify(TEXT)}}}`;
  vi.stubGlobal('window', { sessionStorage: memoryStorage({ 'under-par.replay': stored })() });
  expect(recallFile()).toMatchObject({ name: 'game.txt', replay: { rules: 'wrap', actions: '1' } });
});
