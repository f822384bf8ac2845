import type { SeatView } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { withProgress } from './progress';

test('a report counts only if it is newer, and about this race', () => {
  const room = { raceId: 'now', seats: [{ playerId: 'a', left: 30, seq: 5 } as SeatView] };
  const leftAfter = (raceId: string, seq: number) =>
    withProgress(room, [{ code: '', raceId, playerId: 'a', left: 9, best: 9, seq }]).seats[0]?.left;
  expect([leftAfter('now', 6), leftAfter('now', 4), leftAfter('last', 6)]).toEqual([9, 30, 30]);
});
