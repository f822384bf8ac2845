import { expect, test } from 'vitest';

import { useWorld } from '../../testing/world';
import { careFor } from './embedded-care';

const world = useWorld();

test.skipIf(process.env.TEST_DATABASE_URL)(
  'a table that has grown gets statistics, and the log is cut short',
  async () => {
    const { pool } = world.server.db;
    const state = async () =>
      (
        await pool.query<{ rows: number; redo: string }>(`
          SELECT reltuples AS rows, (pg_control_checkpoint()).redo_lsn AS redo
          FROM pg_class WHERE relname = 'grown'`)
      ).rows[0]!;
    await pool.query('CREATE TABLE grown AS SELECT generate_series(1, 1000)');
    await pool.query('SELECT pg_stat_force_next_flush()');
    const before = await state();
    await careFor(pool);
    const after = await state();
    expect([before.rows, after.rows]).toEqual([-1, 1000]);
    expect(after.redo).not.toBe(before.redo);
  },
);
