import fc from 'fast-check';
import { expect, test } from 'vitest';

import { includesEntry, mergeEntry, type SoloEntry, type SoloRecord } from './solo-history';
import { makeSoloLog, parseSoloLog, SOLO_LOG } from './solo-log';

// Few choices, so that logs often carry on from each other and dates often tie.
const log = fc
  .array(fc.tuple(fc.constantFrom('d', 'du'), fc.constantFrom(1, 12)), { maxLength: 3 })
  .chain((log) => fc.record({ log: fc.constant(log), helpedAt: fc.option(fc.nat(log.length)) }));

const game = fc.record({
  key: fc.nat(1),
  log: log.map(makeSoloLog),
  future: fc.constantFrom('', 'd'),
  playedMs: fc.nat(1),
  playedAt: fc.nat(1),
  wonAt: fc.option(fc.nat(1)),
});

const SAME = { restartedMs: 0, spoiledAt: null, best: 35, clean: false, left: 35, stuck: false };
const DEAL = { kind: 'record', mode: 'easy', number: 1, board: '', perfect: -8 } as const;

const record = fc.tuple(game, fc.option(fc.nat(3))).map(([game, gaveUpAt]): SoloRecord => ({
  ...DEAL,
  practice: null,
  gaveUpAt,
  games: [{ ...SAME, ...game }],
}));

const merged = (entries: SoloEntry[]) => entries.reduce((all, entry) => mergeEntry(all, entry));

test('records merge to the same in any order and grouping, however often each arrives', () => {
  const cases = fc
    .array(record, { minLength: 2, maxLength: 6 })
    .chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
  fc.assert(
    fc.property(cases, ([records, shuffled]) => {
      const whole = merged(records);
      const groups = [merged(shuffled.slice(0, 1)), merged(shuffled.slice(1)), shuffled[0]!];
      expect(merged(groups)).toEqual(whole);
      for (const part of records) expect(includesEntry(whole, part)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a record holds all of another just when merging would not change it', () => {
  fc.assert(
    fc.property(record, record, (ours, theirs) => {
      const same = JSON.stringify(mergeEntry(ours, theirs)) === JSON.stringify(ours);
      expect(includesEntry(ours, theirs)).toBe(same);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a log reads back as it was written', () => {
  fc.assert(
    fc.property(log, (written) => {
      expect(makeSoloLog(written)).toMatch(SOLO_LOG);
      expect(parseSoloLog(makeSoloLog(written))).toEqual(written);
    }),
    { seed: 1 },
  );
});
