import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

import { expect, onTestFinished, test } from 'vitest';

function start(args: string): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, ['--import', 'tsx', 'main.ts', ...args.split(' ')], {
    cwd: import.meta.dirname,
  });
  onTestFinished(() => void child.kill());
  return child;
}

async function ending(child: ChildProcessWithoutNullStreams): Promise<[number | null, string]> {
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return [child.exitCode, stderr];
}

test.each([
  'solve --json --pysol 1-99999999999999999999',
  'deal --level easy --number 1 --count 4294967295',
])('%s streams, and ends quietly when its reader leaves', async (args) => {
  const child = start(args);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ending(child)).toEqual([0, '']);
});

test('too much input ends the process while its pipe is still open', async () => {
  const child = start('solve -');
  child.stdin.write(' '.repeat(1_000_001));
  expect(await ending(child)).toEqual([2, 'error: standard input: is over 1 MB\n']);
});
