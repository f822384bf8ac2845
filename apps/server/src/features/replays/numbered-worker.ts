// Makes one numbered deal, and ends.
import { parentPort, workerData } from 'node:worker_threads';

import { type DealName, dealOf } from '../deals/numbered';

parentPort?.postMessage(dealOf(workerData as DealName));
