import { setTimeout as sleep } from 'node:timers/promises';

import { expect, test } from '@playwright/test';
import { LIMITS } from '@under-par/protocol';

import { type Crowd, withCrowd } from '../crowd';
import { Pacer, RACE_SIZE, until } from '../pacer';
import type { Site } from '../site';
import { audit } from './audit';
import { auditCompetition } from './competition-audit';
import { Competitors } from './competitors';

const { RACERS } = process.env;
if (RACERS !== undefined && !(Number(RACERS) > 0 && Number(RACERS) % RACE_SIZE === 0)) {
  throw new Error(`RACERS must be a multiple of ${RACE_SIZE}, not "${RACERS}"`);
}

export const FORM =
  RACERS === undefined
    ? { racers: 40, rematchers: 4, kills: 1, outages: 2, awayMs: 1500 }
    : { racers: Number(RACERS), rematchers: 8, kills: 20, outages: 4, awayMs: 5000 };

/** What the embedded database carries with ease. */
export const EMBEDDED_RACERS = Math.min(FORM.racers, 300);

const REMATCHERS_ACTIONS_EACH_SECOND = 20;

export interface FaultRun {
  readonly crowd: Crowd;
  /** Resolves when everyone in the long races has had a further action acknowledged. */
  readonly resumed: () => Promise<void>;
  /** Resolves when an action has gone unanswered, and the fault has lasted a while more. */
  readonly unanswered: () => Promise<void>;
}

/**
 * Runs a fault while most racers act once a second in long races, and a few start, win and end
 * short ones. Others play rated races and Medals. Then everything must work again, and pass the audit.
 */
export function runFault(
  site: Site,
  racers: number,
  fault: (run: FaultRun) => Promise<void>,
  afterwards?: (crowd: Crowd, competitors: Competitors) => Promise<void>,
): Promise<void> {
  return withCrowd(site, async (crowd) => {
    const { answers } = crowd;
    await crowd.seed(racers);
    await crowd.growTo(racers);
    const steady = [...crowd.racers];
    // The first kind of race ends at its cap, and in the second all four clear at nearly one time.
    const rematchers = (
      await Promise.all([
        crowd.addRematchers(FORM.rematchers, 'greedy', () => LIMITS.minCapSeconds),
        crowd.addRematchers(FORM.rematchers, 'perfect', () => LIMITS.maxCapSeconds),
      ])
    ).flat();
    const pacers = [new Pacer(steady, 1), new Pacer(rematchers, REMATCHERS_ACTIONS_EACH_SECOND)];

    const competitors = new Competitors(
      site.nodes.map(({ url }) => url),
      answers,
    );

    async function competed(): Promise<void> {
      const { ratedSeats, medals } = competitors.finished;
      await until('a race is rated', () => competitors.finished.ratedSeats > ratedSeats);
      await until('a Medal is judged', () => competitors.finished.medals > medals);
    }

    async function resumed(): Promise<void> {
      const since = performance.now();
      await until('all act', () => steady.every(({ actedAt }) => actedAt > since));
    }

    async function unanswered(): Promise<void> {
      const before = answers.resent;
      await until('an action goes unanswered', () => answers.resent > before);
      await sleep(FORM.awayMs);
    }

    async function rivalsHeard(): Promise<void> {
      for (const { heardOf } of rematchers) heardOf.clear();
      await until('all hear of their rivals', () =>
        rematchers.every(({ heardOf }) => heardOf.size === RACE_SIZE - 1),
      );
    }

    try {
      await Promise.all([resumed(), rivalsHeard(), competed()]);
      await fault({ crowd, resumed, unanswered });
      const { clears } = answers;
      await Promise.all([
        resumed(),
        rivalsHeard(),
        competed(),
        until('a clear', () => answers.clears > clears),
      ]);
      await Promise.all(pacers.map((pacer) => pacer.stop()));
      await Promise.all([crowd.retire(), competitors.stop()]);
    } catch (error) {
      for (const pacer of pacers) void pacer.stop();
      void competitors.stop();
      for (const { product } of site.nodes) console.error(product.stderr.slice(-4000));
      throw error;
    }

    crowd.close();
    const [{ findings, ...counts }, more] = await site.withDatabase(
      async (query) =>
        [await audit(query, answers), await auditCompetition(query, competitors.told)] as const,
    );
    console.log(test.info().title, { ...counts, ...competitors.finished, resent: answers.resent });
    expect([...findings, ...more]).toEqual([]);
    expect(counts.cleared).toBe(answers.clears);
    await afterwards?.(crowd, competitors);
  });
}
