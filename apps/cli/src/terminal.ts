import type { Readable, Writable } from 'node:stream';

const BAD_INPUT = 2;

/** What the commands use of `process`. */
export interface Terminal {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean; readonly columns?: number };
  exitCode?: number | string | undefined;
}

/** Waits until the text is taken, so that a slow or departed reader holds a long job back. */
export function print(terminal: Terminal, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    terminal.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** Tells a person something, and leaves the output clean for a program. */
export function note(terminal: Terminal, message: string): void {
  terminal.stderr.write(`note: ${message}\n`);
}

/** Makes the run end as one with bad input, without stopping it. */
export function flagBadInput(terminal: Terminal): void {
  terminal.exitCode = BAD_INPUT;
}
