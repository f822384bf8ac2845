// The only way to call the Prisma CLI. Left alone, it downloads a native engine from its vendor;
// generate, validate and format need none, so it is pointed at a file that already exists.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const cli = createRequire(import.meta.url).resolve('prisma/build/index.js');

const args = [cli, ...process.argv.slice(2), '--schema', 'prisma/schema'];

const { status } = spawnSync(process.execPath, args, {
  stdio: 'inherit',
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
});
process.exitCode = status ?? 1;
