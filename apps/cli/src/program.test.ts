import { PassThrough, Writable } from 'node:stream';

import { expect, test } from 'vitest';

import { run } from './program';
import { underPar } from './testing/command-line';

test.each(['--help', 'solve --help', 'help deal', 'survey --help', 'board --help'])(
  '%s shows examples',
  async (args) => {
    expect(await underPar(args.split(' '))).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^Usage: under-par.*Examples:\n {2}under-par /s),
      stderr: '',
    });
  },
);

test.each([
  [[], 'Usage: under-par'],
  [['slove'], "unknown command 'slove'"],
  [['solve', '--fast', '-'], "unknown option '--fast'"],
])('the usage error %j is bad input', async (args, cause) => {
  expect(await underPar(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('output that cannot be written is a failure, told in one line', async () => {
  const full = Object.assign(new Error('disk full'), { code: 'ENOSPC', syscall: 'write' });
  const stdout = new Writable({ write: (_chunk, _encoding, done) => done(full) });
  const terminal = { stdin: new PassThrough(), stdout, stderr: new PassThrough(), exitCode: 0 };
  await run(['solve', '--pysol', '1'], terminal);
  expect(terminal.exitCode).toBe(1);
  expect(String(terminal.stderr.read())).toBe('error: cannot write the output: disk full\n');
});
