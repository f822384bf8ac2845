import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

import { loadFonts } from './fonts';

/** The thread is ended after this long without work, which gives its memory back. */
const IDLE_MS = 60_000;

let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;

/** Draws a scene without holding up pages. The last call must have ended. */
export async function drawOnThread(scene: string): Promise<ArrayBuffer> {
  clearTimeout(idle);
  worker ??= new Worker(new URL('./drawing-worker.ts', import.meta.url), {
    workerData: { fonts: await loadFonts() },
  });
  try {
    worker.postMessage(scene);
    const [png] = (await once(worker, 'message')) as [ArrayBuffer];
    idle = setTimeout(stop, IDLE_MS);
    return png;
  } catch (error) {
    stop();
    throw error;
  }
}

function stop(): void {
  void worker?.terminate();
  worker = undefined;
}
