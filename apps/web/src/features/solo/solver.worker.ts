import { type Job, type JobInput, runJob } from './jobs';

addEventListener('message', ({ data: [job, input] }: MessageEvent<[Job, JobInput<Job>]>) => {
  postMessage(runJob(job, input));
});
