import { unwrap } from '@under-par/engine';
import { expect, it } from 'vitest';

import { NO_STATISTICS, type Statistics, type Tally } from './statistics';
import { mergeStatistics } from './statistics-merge';

const recent = (...keys: number[]) => keys.map((key) => ({ key, score: -1, perfect: false }));

const HERE: Tally = {
  played: 5,
  won: 4,
  cleanWins: 2,
  perfects: 1,
  streak: 1,
  longestStreak: 3,
  scores: { '-1': 4, 6: 1 },
  recent: recent(1, 2, 3, 4),
};

const THERE: Tally = {
  played: 9,
  won: 7,
  cleanWins: 1,
  perfects: 2,
  streak: 5,
  longestStreak: 5,
  scores: { '-4': 2, '-1': 5, 3: 2 },
  recent: recent(7, 8, 9, 1),
};

const ours: Statistics = { ...NO_STATISTICS, easy: HERE, free: HERE };

it('carries statistics whole, through JSON, to a browser that has none', () => {
  expect(unwrap(mergeStatistics(NO_STATISTICS, JSON.parse(JSON.stringify(ours))))).toEqual(ours);
});

it('adds the counts, and keeps the streak and the latest games of this browser', () => {
  expect(unwrap(mergeStatistics(ours, { easy: THERE }))).toEqual({
    ...ours,
    easy: {
      played: 14,
      won: 11,
      cleanWins: 3,
      perfects: 3,
      streak: 1,
      longestStreak: 5,
      scores: { '-4': 2, '-1': 9, 3: 2, 6: 1 },
      recent: recent(8, 9, 1, 2, 3, 4),
    },
  });
});

it.each([
  ['no object', 'easy', ''],
  ['nothing', null, ''],
  ['a missing count', { hard: { ...THERE, won: undefined } }, 'hard.won'],
  ['a negative count', { hard: { ...THERE, perfects: -1 } }, 'hard.perfects'],
  ['more wins than games', { easy: HERE, hard: { ...THERE, won: 10 } }, 'hard'],
  ['more games than anyone plays', { hard: { ...THERE, played: 2 ** 53 - 1 } }, 'hard'],
  ['a score that no deal has', { hard: { ...THERE, scores: { '-17': 1 } } }, 'hard'],
  ['a score spelled another way', { hard: { ...THERE, scores: { '-0': 1 } } }, 'hard'],
])('refuses %s, and says where', (_what, theirs, path) => {
  expect(mergeStatistics(ours, theirs)).toEqual({ ok: false, code: 'bad-statistics', path });
});

it('refuses a level that it does not know', () => {
  expect(mergeStatistics(ours, { impossible: THERE }).ok).toBe(false);
});
