import { COURSES } from '@under-par/protocol';
import { expect, test } from 'vitest';

import { browser } from '../solo';
import VERSION_1 from './version-1.json';

const valueOf = (key: keyof typeof VERSION_1) =>
  (JSON.parse(VERSION_1[key]) as { value: object }).value;

test('the statistics of version 1 open whole, and the game in them is not counted again', async () => {
  const first = browser({ items: { ...VERSION_1 } });
  await first.stored();
  const later = first.tab();
  await later.solo.open({});
  const byCourse = Object.fromEntries(COURSES.map((course) => [course, later.totals(course)]));
  const { hard, ...others } = valueOf('under-par.statistics') as typeof byCourse;
  // The game that is not over has moved from the last five to the unfinished ones.
  expect(byCourse).toEqual({ ...others, hard: { ...hard, recent: [] } });
});

test('the game of version 1 opens whole, at its position', async () => {
  const { solo, game } = browser({ items: { ...VERSION_1 } });
  await solo.open({});
  expect(game()).toMatchObject({
    ...valueOf('under-par.game'),
    attempt: { seq: 4, clean: false, position: { line: 'dd' } },
  });
});
