import { setTimeout as sleep } from 'node:timers/promises';

import { test } from '@playwright/test';
import { Client } from '@under-par/server/testing';

/** For a test of today's round on the real clock: waits out midnight if it could fall inside. */
export async function keepToOneDay(url: string): Promise<void> {
  const info = test.info();
  const { nextRoundInMs } = await new Client(url).api.daily.round.query({});
  if (nextRoundInMs > info.timeout) return;
  info.setTimeout(info.timeout + nextRoundInMs);
  await sleep(nextRoundInMs);
}
