import type { Cost } from '@under-par/solver/blind';

import { startWorker } from '@/features/workers/start';

import type { Progress, Report, Tasks } from './tasks';

/** `quick` is spent unasked, and `deep` for "Go deeper". */
export type Depth = 'quick' | 'deep';

/** Runs a task of the blind solver somewhere. It rejects if that place fails, or on the signal. */
export type Coach = <Name extends keyof Tasks>(
  task: Name,
  input: Omit<Parameters<Tasks[Name]>[0], 'budget'>,
  options: { readonly depth: Depth; readonly signal: AbortSignal; readonly onProgress?: Report },
) => Promise<ReturnType<Tasks[Name]>>;

/** A worker for each task. Ending it is what cancels the task, and gives back its memory. */
export const coachInWorker: Coach = (task, input, { depth, signal, onProgress }) =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = startWorker('coach');
    const end = (): void => {
      worker.terminate();
      signal.removeEventListener('abort', fail);
    };
    const fail = (): void => {
      end();
      reject(new Error('The blind solver stopped'));
    };
    signal.addEventListener('abort', fail);
    worker.addEventListener('error', (event) => {
      // An error with no message is a failed download, which is no bug to report.
      if (!event.message) event.preventDefault();
      fail();
    });
    worker.addEventListener(
      'message',
      ({ data }: MessageEvent<{ progress: Progress } | { result: never }>) => {
        if ('progress' in data) return onProgress?.(data.progress);
        end();
        resolve(data.result);
      },
    );
    worker.postMessage([task, { ...input, budget: budgetOf(depth, thisDevice()) }]);
  });

interface Device {
  readonly isHandheld: boolean;
  /** Only Chromium tells. */
  readonly gigabytes: number | undefined;
}

function thisDevice(): Device {
  return {
    isHandheld: matchMedia('(pointer: coarse)').matches,
    gigabytes: (navigator as { deviceMemory?: number }).deviceMemory,
  };
}

/** The largest deal that we have met takes 2.9 GB. */
const MOST_BYTES = 3e9;

/** A phone kills a page that takes too much, and never refuses it, so it gets a smaller share. */
export function budgetOf(depth: Depth, { isHandheld, gigabytes }: Device): Cost {
  const spare = isHandheld ? (gigabytes ?? 2) / 8 : (gigabytes ?? 4) / 4;
  const bytes = Math.min(spare * 1e9, MOST_BYTES);
  return { bytes, states: depth === 'deep' ? Infinity : isHandheld ? 4e7 : 1.5e8 };
}
