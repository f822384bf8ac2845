// Where the files that are loaded by path are: in the source tree, or beside the bundle.
import { Worker } from 'node:worker_threads';

const fromSource = import.meta.url.endsWith('.ts');

export const MIGRATIONS = new URL(
  fromSource ? '../../prisma/migrations/' : './migrations/',
  import.meta.url,
);

/** Their work is in WebAssembly's memory, and by default each would keep 48 MB for garbage. */
const SMALL_HEAP = { maxYoungGenerationSizeMb: 3 };

/** `entry` is a file beside the caller's, without its extension. The CLI's build must list it. */
export function startWorker(entry: URL, workerData?: unknown): Worker {
  const options = { workerData, resourceLimits: SMALL_HEAP };
  if (!fromSource) return new Worker(new URL(`${entry.href}.js`), options);

  // A worker does not inherit the TypeScript loader, so it registers its own first.
  const loader = import.meta.resolve('tsx/esm/api');
  const code = `import(${JSON.stringify(loader)}).then((tsx) => {
    tsx.register();
    return import(${JSON.stringify(`${entry.href}.ts`)});
  })`;
  return new Worker(code, { ...options, eval: true });
}
