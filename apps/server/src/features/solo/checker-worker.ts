import { answerJobs, giveWayToRequests } from '../../platform/workers';
import { checkRecord } from './check';

giveWayToRequests();
answerJobs(checkRecord);
