import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { makeDataFolder, unusableDataFolder } from '../data-folder';

/** The secret that signs cookies when AUTH_SECRET is unset: made once, and kept in DATA_DIR. */
export async function generatedSecret(dataDir: string): Promise<string> {
  await makeDataFolder(dataDir);
  const path = join(dataDir, 'secret');
  const make = (flag: string): Promise<void> =>
    writeFile(path, randomBytes(32).toString('base64url'), { flag, mode: 0o600 });
  try {
    await make('wx').catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    });
    // A start that was killed, or a full disk, can leave the file empty.
    if ((await readFile(path, 'utf8')).trim() === '') await make('w');
    return (await readFile(path, 'utf8')).trim();
  } catch (cause) {
    throw unusableDataFolder(cause);
  }
}
