import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const NEXT = createRequire(import.meta.url).resolve('next/dist/bin/next');
/** Inside the workspace, so that it finds the same Next as the product. */
const FOLDER = fileURLToPath(new URL('../../dist/empty-next', import.meta.url));

const FILES = {
  'layout.js': 'export default ({ children }) => <html lang="en"><body>{children}</body></html>;',
  'page.js': 'export default () => <button>Tap</button>;',
};

/** Builds and serves an empty Next page, which is what the table is measured against. */
export async function serveEmptyPage(): Promise<{ url: string; stop: () => Promise<void> }> {
  await mkdir(join(FOLDER, 'app'), { recursive: true });
  for (const [name, source] of Object.entries(FILES))
    await writeFile(join(FOLDER, 'app', name), source);
  execFileSync(process.execPath, [NEXT, 'build'], { cwd: FOLDER });

  const server = spawn(process.execPath, [NEXT, 'start', '-H', '127.0.0.1', '-p', '0'], {
    cwd: FOLDER,
  });
  let output = '';
  while (!output.includes('Ready')) output += String(await once(server.stdout, 'data'));
  return {
    url: String(/http:\/\/127[\d.:]+/.exec(output)?.[0]),
    async stop() {
      server.kill('SIGKILL');
      await rm(FOLDER, { recursive: true, force: true });
    },
  };
}
