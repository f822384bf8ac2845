import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

import { run } from '../program';
import type { Terminal } from '../terminal';

interface Outcome {
  readonly status: Terminal['exitCode'];
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs `under-par` in this process, with these chunks on its standard input. */
export async function underPar(args: string[], input: Iterable<Buffer> = []): Promise<Outcome> {
  const stdout = new PassThrough();
  const stderr = new PassThrough();
  const terminal: Terminal = { stdin: Readable.from(input), stdout, stderr, exitCode: 0 };
  const [printed, complaints] = [text(stdout), text(stderr)];
  await run(args, terminal);
  stdout.end();
  stderr.end();
  return { status: terminal.exitCode, stdout: await printed, stderr: await complaints };
}

export function jsonLines(output: string): unknown[] {
  return output
    .trimEnd()
    .split('\n')
    .map((line): unknown => JSON.parse(line));
}
