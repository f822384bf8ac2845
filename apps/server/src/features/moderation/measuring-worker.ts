import { answerJobs, giveWayToRequests } from '../../platform/workers';
import { strokesLost } from './measuring';

giveWayToRequests();
answerJobs(strokesLost);
