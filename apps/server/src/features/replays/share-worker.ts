import { answerJobs, giveWayToRequests } from '../../platform/workers';
import { checkGame } from './check';

giveWayToRequests();
answerJobs(checkGame);
