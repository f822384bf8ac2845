import { runTask, type Tasks } from '@/features/coach/tasks';
import { runJob as runReviewJob } from '@/features/review/analysis/jobs';
import { runJob as runSoloJob } from '@/features/solo/jobs';
import { serveJobs } from '@/state/worker-runner';

import type { WorkerRole } from './start';

const SERVE: Record<WorkerRole, () => void> = {
  solo: () => serveJobs(runSoloJob),
  review: () => serveJobs(runReviewJob),
  coach: () =>
    addEventListener('message', ({ data: [task, input] }: MessageEvent<[keyof Tasks, unknown]>) =>
      postMessage({ result: runTask(task, input, (progress) => postMessage({ progress })) }),
    ),
};

SERVE[self.name as WorkerRole]();
