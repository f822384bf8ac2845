import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';

import { readSecret, restoreSecret } from '../platform/data-folder';
import { readMigrations } from '../platform/db/migrate';
import type { Settings } from '../platform/settings';
import { StartError } from '../platform/start-error';
import type { DueWork } from '../platform/sweeper';
import { readBackup } from './backup-file';
import { dump, load, type Pool, readDatabaseId } from './backup-store';

type SecretSettings = Pick<Settings, 'dataDir' | 'authSecret'>;

export interface Restored {
  readonly createdAt: string;
  /** The backup's cookie secret. Unless it is in use, players may be signed out. */
  readonly secret: 'in-use' | 'overridden' | 'absent';
}

/** Writes a file that only its owner can read, and removes it if the backup fails. */
export async function writeBackup(
  pool: Pool,
  settings: SecretSettings,
  path: string,
): Promise<void> {
  const secret = settings.authSecret === undefined ? await readSecret(settings.dataDir) : undefined;
  const about = { createdAt: new Date().toISOString(), secret: secret ?? null };
  try {
    await pipeline(
      dump(pool, about),
      createGzip(),
      createWriteStream(path, { mode: 0o600, flush: true }),
    );
  } catch (error) {
    await rm(path, { force: true });
    throw error instanceof StartError ? error : new StartError('The backup failed', error);
  }
}

export async function restoreBackup(
  pool: Pool,
  settings: SecretSettings,
  path: string,
  overwrite: boolean,
): Promise<Restored> {
  const migrations = await readMigrations();
  try {
    const { createdAt, secret } = await load(pool, {
      read: () => readBackup(path),
      migrations,
      overwrite,
      beforeCommit: (header) =>
        header.secret === null ? Promise.resolve() : restoreSecret(settings.dataDir, header.secret),
    });
    const isUsed = settings.authSecret === undefined || settings.authSecret === secret;
    return { createdAt, secret: secret === null ? 'absent' : isUsed ? 'in-use' : 'overridden' };
  } catch (error) {
    throw error instanceof StartError
      ? error
      : new StartError('The restore failed, and nothing was changed', error);
  }
}

/** Notices that a restore has replaced the database, which makes all that is cached wrong. */
export async function watchForRestore(pool: Pool, onRestored: () => void): Promise<DueWork> {
  let known = await readDatabaseId(pool);
  return {
    async runDue() {
      const found = await readDatabaseId(pool);
      if (found !== known) onRestored();
      known = found;
      return null;
    },
  };
}
