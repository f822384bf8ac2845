import { answerJobs, giveWayToRequests } from '../../platform/workers';
import { mine } from './miner';

giveWayToRequests();
answerJobs(mine);
