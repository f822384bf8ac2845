// Makes dist/, which is all that the packed product ships: bundles, migrations and the Next build.
import { cp, readFile, rm } from 'node:fs/promises';
import { relative } from 'node:path';

import { build } from 'esbuild';

import { compressFiles } from './compress';

const manifest = JSON.parse(await readFile('../../package.json', 'utf8')) as {
  dependencies: object;
};

const NOT_SERVED = /^(cache|dev|build|diagnostics|types|trace.*)$|\.(map|nft\.json)$/;

await rm('dist', { recursive: true, force: true });

await build({
  entryPoints: {
    'under-par': 'src/main.ts',
    'pages-process': 'src/serve/pages-process.ts',
    'survey-worker': 'src/survey/survey-worker.ts',
    'embedded-worker': '../server/src/platform/db/embedded-worker.ts',
    'dealer-worker': '../server/src/features/deals/dealer-worker.ts',
    'checker-worker': '../server/src/features/solo/checker-worker.ts',
    'judge-worker': '../server/src/features/medal/judge-worker.ts',
    'miner-worker': '../server/src/features/puzzles/miner-worker.ts',
    'measuring-worker': '../server/src/features/moderation/measuring-worker.ts',
    'share-worker': '../server/src/features/replays/share-worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  // V8 keeps the source in memory, at two bytes a letter if one comment has a curly quote.
  minifyWhitespace: true,
  lineLimit: 120,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // In Node 20, each `{ ...old, added }` makes a new hidden class. See docs/performance/load.md.
  supported: { 'object-rest-spread': false },
  // What the root manifest installs is not bundled: it has native code or files of its own.
  external: Object.keys(manifest.dependencies),
  banner: {
    js: [
      '#!/usr/bin/env node',
      // Bundled CommonJS packages call `require` for Node's own modules.
      "import { createRequire as requireFrom } from 'node:module';",
      'const require = requireFrom(import.meta.url);',
    ].join('\n'),
  },
  logLevel: 'warning',
});

await cp('../server/prisma/migrations', 'dist/migrations', { recursive: true });
await cp('../web/public', 'dist/web/public', { recursive: true });
await cp('../web/.next', 'dist/web/.next', {
  recursive: true,
  dereference: true,
  filter: (path) => !NOT_SERVED.test(relative('../web/.next', path)),
});
await cp('../web/serving.config.mjs', 'dist/web/next.config.mjs');
await Promise.all(['dist/web/public', 'dist/web/.next/static'].map(compressFiles));
