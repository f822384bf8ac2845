import { expect, test } from 'vitest';

import { MOST_NAMES, statementNamer } from './statement-names';

test('each text has one name of its own, until the names run out', () => {
  const name = statementNamer();
  const all = () =>
    Array.from({ length: MOST_NAMES + 1 }, (_, n) => name({ sql: `SELECT ${n}`, args: [] }));
  const names = all();
  expect([new Set(names).size, names.indexOf('')]).toEqual([MOST_NAMES + 1, MOST_NAMES]);
  expect(all()).toEqual(names);
});

test('a statement whose columns or length can change has none', () => {
  const name = statementNamer();
  expect(name({ sql: 'SELECT * FROM room', args: [] })).toBe('');
  expect(name({ sql: 'SELECT count(id), t.* FROM (SELECT * FROM room) t', args: [] })).toBe('');
  expect(name({ sql: 'SELECT id FROM room WHERE id IN (…)', args: Array(100) })).toBe('');
});

test('a star within brackets, as in the joins that Prisma writes, keeps its name', () => {
  const sql = 'SELECT count(*) FROM (SELECT t.* FROM (SELECT * FROM room) t) rooms';
  expect(statementNamer()({ sql, args: [] })).toBe('s0');
});
