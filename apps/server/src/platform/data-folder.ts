import { mkdir, open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';

import { StartError } from './start-error';

// The package ships no types.
const require = createRequire(import.meta.url);
const { tryLock } = require('fs-native-extensions') as { tryLock: (fd: number) => boolean };

export class DataFolderInUse extends StartError {}

export async function makeDataFolder(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((cause: unknown) => {
    throw unusableDataFolder(cause);
  });
}

export function unusableDataFolder(cause: unknown): StartError {
  return new StartError('DATA_DIR cannot be used', cause);
}

/**
 * Keeps other servers out of the folder, and gives the function that lets them in again.
 * The system holds the lock, so it never outlives a killed process.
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
