// Where the files that are loaded by path are: in the source tree, or beside the bundle.
import { Worker } from 'node:worker_threads';

const fromSource = import.meta.url.endsWith('.ts');

export const MIGRATIONS = new URL(
  fromSource ? '../prisma/migrations/' : './migrations/',
  import.meta.url,
);

const WORKER_FOLDERS = {
  'embedded-worker': 'db',
  'vetter-worker': 'deals',
  'numbered-worker': 'replays',
  'checker-worker': 'solo',
} as const;

export type WorkerName = keyof typeof WORKER_FOLDERS;

/** Their work is in WebAssembly's memory, and by default each would keep 48 MB for garbage. */
const SMALL_HEAP = { maxYoungGenerationSizeMb: 3 };

export function startWorker(name: WorkerName, workerData?: unknown): Worker {
  const options = { workerData, resourceLimits: SMALL_HEAP };
  if (!fromSource) return new Worker(new URL(`./${name}.js`, import.meta.url), options);

  // A worker does not inherit the TypeScript loader, so it registers its own first.
  const loader = import.meta.resolve('tsx/esm/api');
  const entry = new URL(`./${WORKER_FOLDERS[name]}/${name}.ts`, import.meta.url);
  const code = `import(${JSON.stringify(loader)}).then((tsx) => {
    tsx.register();
    return import(${JSON.stringify(entry)});
  })`;
  return new Worker(code, { ...options, eval: true });
}
