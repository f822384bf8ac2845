import { formatPlace } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { fieldOf, type Racer } from './field';

const racer = (name: string, place: number | null) => ({ playerId: name, name, place });

test('a racer whose replay is gone keeps their place, and a tie is marked as one', () => {
  const field = fieldOf({
    racers: [racer('Bo', 2), racer('Cy', 3), racer('Ed', null)] as Racer[],
    withdrawn: [racer('Al', 1), racer('Di', 3)],
  });
  expect(
    field.map(({ racer: { name }, placing }) => [name, placing && formatPlace(placing)]),
  ).toEqual([
    ['Al', '1'],
    ['Bo', '2'],
    ['Cy', 'T3'],
    ['Di', 'T3'],
    ['Ed', undefined],
  ]);
});
