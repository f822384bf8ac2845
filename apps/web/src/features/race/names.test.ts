import { expect, test } from 'vitest';

import { nameIn, shortNameIn } from './names';

const named = (...names: string[]) => names.map((name, at) => ({ playerId: `p${at}ab`, name }));

test('in a sentence, only equal names carry a tag', () => {
  const room = named('Sam', 'sam', 'Ann');
  expect(room.map((one) => nameIn(room, one).replace(/\p{Cf}/gu, ''))).toEqual([
    'Sam #P0AB',
    'sam #P1AB',
    'Ann',
  ]);
});

test('a short name is the last word, where that still tells who it is', () => {
  const room = named('Brisk Heron', 'Quiet Otter', 'Mellow Otter', 'Bot Ace 2');
  expect(room.map((one) => shortNameIn(room, one))).toEqual([
    'Heron',
    'Quiet Otter',
    'Mellow Otter',
    'Bot Ace 2',
  ]);
});
