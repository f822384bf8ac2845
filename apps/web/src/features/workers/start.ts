export type WorkerRole = 'solo' | 'review' | 'coach';

/**
 * All workers share one script, and know their role by their name. The bundler would tell scripts
 * apart only by the fragment of one address, and WebKit can give a worker another's fragment.
 */
export function startWorker(name: WorkerRole): Worker {
  return new Worker(new URL('./solver.worker.ts', import.meta.url), { name });
}
