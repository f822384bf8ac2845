import { serveJobs } from '@/state/worker-runner';

import { runJob } from './jobs';

serveJobs(runJob);
