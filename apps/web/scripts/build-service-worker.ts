// Runs after `next build`, because the worker lists the files that the build made.
import { readFile } from 'node:fs/promises';

import { build } from 'esbuild';

import manifest from '../package.json';
import { offlineFiles } from './offline-files';

const id = await readFile('.next/BUILD_ID', 'utf8');
const files = [
  // These have their content's hash in their name.
  ...(await offlineFiles()).map((url) => ({ url, revision: null })),
  ...['/manifest.webmanifest', '/icon.svg', '/icon-192.png'].map((url) => ({ url, revision: id })),
];

await build({
  entryPoints: ['src/features/offline/service-worker.ts'],
  outfile: 'public/sw.js',
  bundle: true,
  minify: true,
  target: manifest.browserslist.map((browser) => browser.replace(/(_saf)? /, '')),
  define: { RELEASE: JSON.stringify({ id, files }), 'process.env.NODE_ENV': '"production"' },
  logLevel: 'warning',
});
