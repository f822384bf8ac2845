import { expect, test } from 'vitest';

import { tagsAmong } from './tags';

test('only names that read alike get a tag', () => {
  const players = ['Zoé B.', 'zoe b', 'Zola', '李明', '李明', 'Willow', 'WiIlow'].map(
    (name, index) => ({
      playerId: `${index}abc-def`,
      name,
    }),
  );
  expect(players.map(tagsAmong(players))).toEqual([
    '#0ABC',
    '#1ABC',
    undefined,
    '#3ABC',
    '#4ABC',
    '#5ABC',
    '#6ABC',
  ]);
});
