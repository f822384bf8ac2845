import { answerJobs } from '../../platform/workers';
import { dealAtRandom } from './dealer';

answerJobs(dealAtRandom);
