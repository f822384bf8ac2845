import { afterEach, expect, test, vi } from 'vitest';

import { memoryShelf } from '@/testing/shelf';

import { recallFile } from './opened-file';
import { readReplay } from './read-file';

afterEach(() => vi.unstubAllGlobals());

const TEXT =
  'Under Par replay 1\nRules: wrap\nStock: 3C\nPile: 5H\nColumn 1: 4S\nColumn 2:\nColumn 3:\n' +
  'Column 4:\nColumn 5:\nColumn 6:\nColumn 7:\nActions: 1\nEnd\n';

test('a file that a tab stored at version 1 opens again', () => {
  const stored = `{"version":1,"value":{"name":"game.txt","text":${JSON.stringify(TEXT)}}}`;
  vi.stubGlobal('window', { sessionStorage: memoryShelf({ 'under-par.replay': stored })() });
  expect(recallFile()).toMatchObject({ name: 'game.txt', replay: { rules: 'wrap', actions: '1' } });
});

test('a file is read in UTF-16 too, and one over the limit is not read at all', async () => {
  const saved = new Blob([Buffer.from(`\uFEFF${TEXT}`, 'utf16le')]);
  expect(await readReplay(saved)).toEqual(await readReplay(TEXT));

  const huge = new Blob([TEXT.padEnd(1_000_001)]);
  const read = vi.spyOn(huge, 'arrayBuffer');
  expect(await readReplay(huge)).toEqual({ ok: false, code: 'too-large' });
  expect(read).not.toHaveBeenCalled();
});
