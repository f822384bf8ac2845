import type { Level } from '@under-par/engine';

import { answerJobs } from '../../platform/workers';
import { dealAtRandom, dealByNumber, type DealNumber } from './dealer';

answerJobs((job: Level | DealNumber) =>
  typeof job === 'string' ? dealAtRandom(job) : dealByNumber(job),
);
