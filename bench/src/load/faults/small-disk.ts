import { execFileSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmdirSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SIZE = '512m';

/** A file system of the test's own, in memory. Mounting it takes root, or sudo. */
export class SmallDisk {
  readonly folder = mkdtempSync(join(tmpdir(), 'under-par-disk-'));
  readonly #filler = join(this.folder, 'filler');

  constructor() {
    asRoot('mount', '-t', 'tmpfs', '-o', `size=${SIZE},mode=1777`, 'tmpfs', this.folder);
    process.once('exit', this.remove);
  }

  /** Takes every free byte. */
  fill(): void {
    const file = openSync(this.#filler, 'a');
    const block = Buffer.alloc(1 << 20);
    try {
      for (;;) writeSync(file, block);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
    } finally {
      closeSync(file);
    }
  }

  free(): void {
    rmSync(this.#filler);
  }

  readonly remove = (): void => {
    process.off('exit', this.remove);
    asRoot('umount', '--lazy', this.folder);
    rmdirSync(this.folder);
  };
}

function asRoot(command: string, ...args: string[]): void {
  if (process.getuid?.() === 0) execFileSync(command, args);
  else execFileSync('sudo', [command, ...args]);
}
