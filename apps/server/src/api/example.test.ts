import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

import { RACE_TIMES } from '@under-par/protocol';
import { expect, test, vi } from 'vitest';

import { useWorld } from '../testing/world';

const world = useWorld();

test("the API page's bot joins a room and plays a race to its end", async () => {
  const page = await readFile(new URL('../../../../docs/api.md', import.meta.url), 'utf8');
  const source = /```js\n(.*?)```/s.exec(page)![1]!;
  const { host, code, room } = await world.lobby(1);
  const args = ['--input-type=module', '--eval', source, 'bot.mjs', world.server.url, code];
  const running = promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname });

  await vi.waitFor(async () => expect((await room()).members).toHaveLength(2), 30_000);
  await host.api.room.start.mutate({ code });
  world.advance(RACE_TIMES.countdownMs);
  const { stdout } = await running;
  const seat = (await room()).seats.find(({ name }) => name === 'Example bot')!;
  expect(stdout).toBe(`Finished on ${seat.best}\n`);
  expect(seat.final).toBe(true);
  expect(seat.best).toBeLessThan(35);
});
