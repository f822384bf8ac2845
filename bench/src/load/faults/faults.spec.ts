// Faults under load, each ending in the audit. RACERS=2000 runs the full form.
import { setTimeout as sleep } from 'node:timers/promises';

import { expect, test } from '@playwright/test';

import { median } from '../../figures';
import type { Crowd } from '../crowd';
import { embeddedSite, postgresSite, type Site } from '../site';
import { audit } from './audit';
import { auditCompetition } from './competition-audit';
import type { Competitors } from './competitors';
import { EMBEDDED_RACERS, type FaultRun, FORM, runFault } from './fault-run';
import { SmallDisk } from './small-disk';

async function killInTurn({ nodes }: Site, { crowd, resumed }: FaultRun): Promise<void> {
  const seconds: number[] = [];
  for (let kill = 0; kill < FORM.kills; kill++) {
    const node = nodes[kill % nodes.length] ?? nodes[0];
    const killedAt = performance.now();
    await node.stop('SIGKILL');
    await node.start();
    await resumed();
    seconds.push((performance.now() - killedAt) / 1000);
  }
  console.log('Seconds from a kill until all have acted again', {
    median: median(seconds).toFixed(1),
    longest: Math.max(...seconds).toFixed(1),
  });
  expect(crowd.answers.resent).toBeGreaterThan(0);
}

async function onSmallDisk(work: (disk: SmallDisk) => Promise<void>): Promise<void> {
  const disk = new SmallDisk();
  await work(disk).finally(() => disk.remove());
}

test('kill -9 of the embedded server', async () => {
  const site = await embeddedSite();
  await runFault(site, EMBEDDED_RACERS, (tools) => killInTurn(site, tools));
});

test('a full disk under the embedded database', () =>
  onSmallDisk(async (disk) => {
    const site = await embeddedSite({ parent: disk.folder });
    await runFault(site, EMBEDDED_RACERS, async ({ unanswered }) => {
      disk.fill();
      await unanswered();
      disk.free();
    });
  }));

test('kill -9 of a node', async () => {
  const site = await postgresSite(2);
  await runFault(site, FORM.racers, (tools) => killInTurn(site, tools));
});

test('PostgreSQL restarted, after a crash and after a clean stop', async () => {
  const site = await postgresSite(2);
  await runFault(site, FORM.racers, async ({ unanswered, resumed }) => {
    for (let outage = 0; outage < FORM.outages; outage++) {
      await Promise.all([
        unanswered(),
        site.postgres.stop(outage % 2 === 0 ? 'immediate' : 'fast'),
      ]);
      await site.postgres.start();
      await resumed();
    }
  });
});

test('a full disk under PostgreSQL', () =>
  onSmallDisk(async (disk) => {
    const site = await postgresSite(1, { parent: disk.folder });
    await runFault(site, FORM.racers, async ({ unanswered }) => {
      disk.fill();
      await unanswered();
      disk.free();
    });
  }));

test('Redis restarted; and the audit finds what is tampered with', async () => {
  const site = await postgresSite(2);
  async function restart({ resumed }: FaultRun): Promise<void> {
    for (let outage = 0; outage < FORM.outages; outage++) {
      await site.redis.stop('SIGKILL');
      // Play does not wait for it.
      await Promise.all([resumed(), sleep(FORM.awayMs)]);
      await site.redis.start();
      await resumed();
    }
  }
  await runFault(site, FORM.racers, restart, (...players) => tamper(site, ...players));
});

const ONE = 'SELECT min("attemptId") FROM batch';
const TAMPERINGS: readonly (readonly [sql: string, finding: RegExp])[] = [
  [`DELETE FROM batch WHERE "attemptId" = (${ONE}) AND seq = 0`, /stores/],
  [`INSERT INTO batch SELECT "attemptId", 9999, actions, at FROM batch LIMIT 1`, /stores/],
  [`UPDATE attempt SET "bestScore" = -16 WHERE id = (${ONE})`, /, not /],
  [`UPDATE seat SET place = place + 1`, /do not follow/],
  [`UPDATE seat SET place = place + 1`, /was told place/],
  [`UPDATE rating SET races = races + 1`, /do not add up/],
  [`UPDATE rated_seat SET change = NULL`, /has not been rated/],
  [`UPDATE attempt SET "finalAt" = "finalAt" + interval '1 hour'`, /in another rated race/],
  [`UPDATE medal_entry SET lost = lost + 2`, /not on its leaderboard/],
  [`UPDATE medal_entry SET lost = lost + 2`, /was told \d/],
  [`UPDATE tally SET count = count + 1`, /counts differ/],
];

function tamper(site: Site, { answers }: Crowd, { told }: Competitors): Promise<void> {
  return site.withDatabase(async (query) => {
    for (const [sql, finding] of TAMPERINGS) {
      await query(`BEGIN; ${sql}`);
      const { findings } = await audit(query, answers);
      expect([...findings, ...(await auditCompetition(query, told))].join('\n')).toMatch(finding);
      await query('ROLLBACK');
    }
  });
}
