import { type Jobs, runJob } from './jobs';

addEventListener('message', ({ data: [job, input] }: MessageEvent<[keyof Jobs, unknown]>) => {
  postMessage(runJob(job, input));
});
