import { parentPort } from 'node:worker_threads';

import { checkRecord, type Claim } from './check';

parentPort?.on('message', (claim: Claim) => parentPort?.postMessage(checkRecord(claim)));
