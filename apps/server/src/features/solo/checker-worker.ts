import { answerJobs } from '../../platform/workers';
import { checkRecord } from './check';

answerJobs(checkRecord);
