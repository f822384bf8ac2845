import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';

import { readMigrations } from '../platform/db/migrate';
import { keepSecret, readSecret } from '../platform/secret';
import type { Settings } from '../platform/settings';
import { StartError } from '../platform/start-error';
import { readBackup } from './backup-file';
import { dump, load, type Pool, readIdentity } from './backup-store';

type Site = Pick<Settings, 'dataDir' | 'authSecret'>;

export interface Restored {
  readonly createdAt: string;
  /** What the operator must still do for the backup's cookies to be known, if anything. */
  readonly secret: 'in-use' | 'overridden' | 'absent';
}

const DEADLOCK = '40P01';
const TRIES = 5;

/** Writes a new file, for its owner's eyes only. A failure leaves none. */
export async function writeBackup(pool: Pool, site: Site, path: string): Promise<void> {
  const secret = site.authSecret === undefined ? await readSecret(site.dataDir) : undefined;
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
  site: Site,
  path: string,
  overwrite: boolean,
): Promise<Restored> {
  const migrations = await readMigrations();
  for (let tries = 1; ; tries++) {
    try {
      const { createdAt, secret } = await load(pool, {
        parts: readBackup(path),
        migrations,
        overwrite,
        finish: (header) =>
          header.secret === null ? Promise.resolve() : keepSecret(site.dataDir, header.secret),
      });
      const isUsed = site.authSecret === undefined || site.authSecret === secret;
      return { createdAt, secret: secret === null ? 'absent' : isUsed ? 'in-use' : 'overridden' };
    } catch (error) {
      // Taking every table from under running nodes can cross one of their transactions.
      if ((error as { code?: unknown }).code === DEADLOCK && tries < TRIES) continue;
      throw error instanceof StartError
        ? error
        : new StartError('The restore failed, and nothing was changed', error);
    }
  }
}

/** For a sweeper. All that a server holds in memory is wrong once its database has been replaced. */
export async function watchForRestore(
  pool: Pool,
  onRestored: () => void,
): Promise<{ runDue(): Promise<null> }> {
  let known = await readIdentity(pool);
  return {
    async runDue() {
      const found = await readIdentity(pool);
      if (found !== known) onRestored();
      known = found;
      return null;
    },
  };
}
