import { randomBytes } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { makeDataFolder, unusableDataFolder } from './data-folder';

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

export async function readSecret(dataDir: string): Promise<string | undefined> {
  const text = await readFile(join(dataDir, 'secret'), 'utf8').catch((cause: unknown) => {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw unusableDataFolder(cause);
  });
  return text.trim() || undefined;
}

/** Makes a restored secret the generated one. Another that was there is set aside, not lost. */
export async function keepSecret(dataDir: string, secret: string): Promise<void> {
  await makeDataFolder(dataDir);
  const before = await readSecret(dataDir);
  if (before === secret) return;
  const path = join(dataDir, 'secret');
  if (before !== undefined) await writeFile(`${path}.before-restore`, before, { mode: 0o600 });
  await writeFile(`${path}.new`, secret, { mode: 0o600, flush: true });
  await rename(`${path}.new`, path);
}
