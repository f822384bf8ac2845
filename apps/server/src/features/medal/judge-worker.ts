import { answerJobs, giveWayToRequests } from '../../platform/workers';
import { runJob } from './solving';

giveWayToRequests();
answerJobs(runJob);
