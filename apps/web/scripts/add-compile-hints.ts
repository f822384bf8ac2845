// Runs after `next build`. V8 compiles a function on the page's own thread when it is first called,
// which is half of the longest task in a page load. With this comment it compiles the whole script
// on another thread while it downloads. Other engines ignore it.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const HINT = '//# allFunctionsCalledOnLoad\n';
const CHUNKS = '.next/static/chunks';

for (const name of await readdir(CHUNKS)) {
  if (!name.endsWith('.js')) continue;
  const path = join(CHUNKS, name);
  await writeFile(path, HINT + (await readFile(path, 'utf8')));
}
