import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

import { pino } from 'pino';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';

import * as embedded from '../platform/db/embedded';
import { readCopy } from '../platform/db/embedded-copy';
import { readSettings } from '../platform/settings';
import { useHoles } from '../testing/holes';
import { createStorage, type Storage } from '../testing/storage';
import { useWorld } from '../testing/world';
import { backUp, restore } from './operator';

const world = useWorld();
const { score, tee } = useHoles(world);
const settings = () => readSettings(world.storage.variables);

/** Always embedded, so that with TEST_DATABASE_URL a backup crosses between the two kinds. */
let other: Storage;
const path = (name: string) => join(other.variables.DATA_DIR, name);
beforeAll(async () => void (other = await createStorage('')));
afterAll(() => other.remove());

const textOf = async (file: string) => gunzipSync(await readFile(file)).toString();
const rowsOf = async (file: string) => (await textOf(file)).split('\n').slice(1).sort();
const players = () => world.server.db.player.count({ where: { bot: false } });

test('a backup of a running server moves to another database whole, and back under a running server', async () => {
  const { host, code } = await world.race(2);
  await host.api.player.rename.mutate({ name: '"Zoé"\\n 李' });
  await score(host, 1, 'perfect');
  const open = await host.play((await tee(host, 2)).attempt, 'dd');
  await backUp(settings(), path('first'), false);
  expect((await stat(path('first'))).mode & 0o777).toBe(0o600);

  const moved = readSettings(other.variables);
  expect(await restore(moved, path('first'), false)).toMatchObject({ secret: 'in-use' });
  await backUp(moved, path('second'), false);
  expect(await rowsOf(path('second'))).toEqual(await rowsOf(path('first')));
  expect(await readFile(path('postgres/PG_VERSION'), 'utf8')).toBe(
    `${embedded.EMBEDDED_VERSION}\n`,
  );

  const latecomer = await world.guest();
  await expect(restore(settings(), path('second'), false)).rejects.toThrow('add --overwrite');
  expect(await players()).toBe(3);
  expect(world.restores).toBe(0);
  await restore(settings(), path('second'), true);
  await vi.waitFor(() => expect(world.restores).toBe(1), 20_000);
  await world.restart();

  expect(await latecomer.again(world.server.url).api.player.me.query()).toBeNull();
  const back = world.keep(host.again(world.server.url));
  expect(await back.play(await back.api.daily.start.mutate({ hole: 2 }), 'u')).toMatchObject({
    id: open.id,
    seq: 3,
  });
  const { members } = await (await world.guest()).api.room.join.mutate({ code });
  expect(members.map(({ name }) => name).indexOf('"Zoé"\\n 李')).toBe(0);
});

test('a backup of a running embedded database is of one moment, while writes go on', async () => {
  const storage = await createStorage('');
  const server = await world.launch(storage.variables);
  onTestFinished(() => server.stop().then(() => storage.remove()));
  const { pool } = server.db;
  // Each step is one transaction, which writes to both tables.
  await pool.query(`
    CREATE TABLE first AS SELECT n, 0 AS step FROM generate_series(1, 2000) n;
    CREATE TABLE second (step int)`);
  let steps = 0;
  const write = () =>
    pool.query(`
      UPDATE first SET step = ${++steps} WHERE n % 100 = 0;
      INSERT INTO second VALUES (${steps})`);
  await write();

  const backup = { running: true };
  const stepsDuring = async () => {
    while (backup.running) await write();
  };
  await Promise.all([
    backUp(readSettings(storage.variables), path('busy'), false).finally(
      () => (backup.running = false),
    ),
    stepsDuring(),
  ]);

  const text = await textOf(path('busy'));
  const stepsIn = (rows: RegExp) => [...text.matchAll(rows)].map(([, step]) => Number(step));
  const logged = stepsIn(/^\{"step":(\d+)\}$/gm).sort((a, b) => a - b);
  const moment = logged.length;
  expect(logged).toEqual(Array.from(logged, (_, index) => index + 1));
  expect(stepsIn(/^\{"n":\d+00,"step":(\d+)\}$/gm)).toEqual(Array<number>(20).fill(moment));
  // Writes went on both while the files were copied, and while the copy was read.
  expect(moment).toBeGreaterThan(3);
  expect(steps).toBeGreaterThan(moment + 3);
  expect(await readdir(storage.variables.DATA_DIR)).not.toContain(embedded.COPY_FOLDER);
});

test('without room for its copy, such a backup is refused with the way out', async () => {
  const storage = await createStorage('');
  onTestFinished(() => storage.remove());
  const dataDir = storage.variables.DATA_DIR;
  vi.spyOn(embedded, 'freeBytes').mockResolvedValueOnce(100e6);
  const read = vi.fn();
  await expect(readCopy(dataDir, pino(), read)).rejects.toThrow(
    /needs \d+ MB free.*stop the server/,
  );
  expect([read.mock.calls, await readdir(dataDir)]).toEqual([[], ['postgres']]);
});

test('a file that is not a whole backup of this version is named, and nothing is lost', async () => {
  await world.guest();
  await backUp(settings(), path('good'), false);
  const [packed, text, before] = [
    await readFile(path('good')),
    await textOf(path('good')),
    await players(),
  ];
  const files: [content: string | Buffer, cause: string][] = [
    ['', 'is empty'],
    ['Talon: AS 2S\n', 'is not an Under Par backup'],
    ['x'.repeat(2_000_000), 'cannot be read as a backup'],
    [packed.subarray(0, -20), 'unexpected end of file'],
    [text.slice(0, text.lastIndexOf('["end"')), 'is incomplete'],
    [text.replace(/(\["table","session"\]\n).*\n/, '$1'), 'is incomplete'],
    [text.replace('"version":1', '"version":2'), 'upgrade Under Par'],
    [text.replace('"name":"0001', '"name":"9999'), 'upgrade Under Par'],
    [text.replace('["table","player"]', '["table","nobody"]'), 'nothing was changed'],
  ];
  for (const [content, cause] of files) {
    await writeFile(path('bad'), content);
    await expect(restore(settings(), path('bad'), true)).rejects.toThrow(cause);
  }
  await expect(restore(settings(), path('missing'), true)).rejects.toThrow('no such file');
  expect(await players()).toBe(before);
});

test('a backup replaces no file unasked, and leaves no half of one', async () => {
  await mkdir(path('out'));
  await writeFile(path('out/taken'), 'mine');
  await expect(backUp(settings(), path('out/taken'), false)).rejects.toThrow('add --overwrite');
  await expect(backUp(settings(), path('out/no/folder'), false)).rejects.toThrow('no such file');
  expect(await readFile(path('out/taken'), 'utf8')).toBe('mine');
  await backUp(settings(), path('out/taken'), true);
  expect(await readdir(path('out'))).toEqual(['taken']);
});

test("another Postgres version's folder is refused with the way out", async () => {
  await mkdir(path('old/postgres'), { recursive: true });
  await writeFile(path('old/postgres/PG_VERSION'), '16\n');
  await expect(world.launch({ DATA_DIR: path('old'), DATABASE_URL: '' })).rejects.toThrow(
    /written by Postgres 16.*under-par backup.*under-par restore/,
  );
  expect(await readdir(path('old/postgres'))).toEqual(['PG_VERSION']);
});
