// A library's `prepack`: makes its dist/, with a module and its types for each source file.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  console.error(
    'Use `npm run pack:libraries` in the root: npm would not point the exports at dist/.',
  );
  process.exit(2);
}

rmSync('dist', { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const options = ['--noEmit', 'false', '--declaration', '--rootDir', 'src', '--outDir', 'dist'];
execFileSync(process.execPath, [tsc, ...options], { stdio: ['ignore', 2, 2] });

// The source leaves out file extensions, which Node and its way of finding types both need.
for (const name of readdirSync('dist', { recursive: true, encoding: 'utf8' })) {
  if (!/\.(js|d\.ts)$/.test(name)) continue;
  const file = join('dist', name);
  const text = readFileSync(file, 'utf8').replace(/(?<=(?:from |import\()['"])\.[^'"]*/g, (path) =>
    existsSync(join(dirname(file), `${path}.js`)) ? `${path}.js` : `${path}/index.js`,
  );
  writeFileSync(file, text);
}
