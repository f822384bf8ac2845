import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

import { PGlite } from '@electric-sql/pglite';

import { EMBEDDED_VERSION } from '../platform/db/embedded';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/', import.meta.url));
const TEMPLATE = `${CACHE}blank-postgres-${EMBEDDED_VERSION}`;

/** Copies an embedded database with no tables, because making one takes five seconds. */
export async function copyBlankDatabase(folder: string): Promise<void> {
  if (!existsSync(TEMPLATE)) {
    await mkdir(CACHE, { recursive: true });
    const draft = await mkdtemp(`${TEMPLATE}-`);
    await (await PGlite.create(draft)).close();
    // Another test may have made it meanwhile.
    await rename(draft, TEMPLATE).catch(() => rm(draft, { recursive: true }));
  }
  await cp(TEMPLATE, folder, { recursive: true });
}
