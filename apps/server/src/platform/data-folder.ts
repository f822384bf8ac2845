// DATA_DIR: the lock that keeps it to one server, and the generated secret that is stored in it.
import { randomBytes } from 'node:crypto';
import { mkdir, open, readFile, rename, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';

import { StartError } from './start-error';

// The package ships no types.
const require = createRequire(import.meta.url);
const { tryLock } = require('fs-native-extensions') as { tryLock: (fd: number) => boolean };

export class DataFolderInUse extends StartError {}

async function makeDataFolder(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((cause: unknown) => {
    throw unusableDataFolder(cause);
  });
}

function unusableDataFolder(cause: unknown): StartError {
  return new StartError('DATA_DIR cannot be used', cause);
}

/**
 * Locks the folder against other servers, and returns the function that unlocks it. It is an
 * operating system lock, so a killed process does not leave it behind.
 */
export async function lockDataFolder(dataDir: string): Promise<() => Promise<void>> {
  await makeDataFolder(dataDir);
  const file = await open(join(dataDir, 'lock'), 'a+').catch((cause: unknown) => {
    throw unusableDataFolder(cause);
  });
  if (tryLock(file.fd)) return () => file.close();
  await file.close();
  throw new DataFolderInUse(
    `DATA_DIR ${dataDir} is in use by another Under Par server: stop it, or choose another folder`,
  );
}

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

/** Stores the secret from a backup. The one that it replaces is kept in `secret.before-restore`. */
export async function restoreSecret(dataDir: string, secret: string): Promise<void> {
  await makeDataFolder(dataDir);
  const before = await readSecret(dataDir);
  if (before === secret) return;
  const path = join(dataDir, 'secret');
  if (before !== undefined) await writeFile(`${path}.before-restore`, before, { mode: 0o600 });
  await writeFile(`${path}.new`, secret, { mode: 0o600, flush: true });
  await rename(`${path}.new`, path);
}
