// Runs after `next build`. V8 normally compiles a function on the page's thread when it is first
// called. This hint makes it compile the whole script on another thread while it downloads, and
// other engines ignore it. docs/performance/table.md has the gain.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const HINT = '//# allFunctionsCalledOnLoad\n';
const CHUNKS = '.next/static/chunks';

for (const name of await readdir(CHUNKS)) {
  if (!name.endsWith('.js')) continue;
  const path = join(CHUNKS, name);
  await writeFile(path, HINT + (await readFile(path, 'utf8')));
}
