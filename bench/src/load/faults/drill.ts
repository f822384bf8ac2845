import { setTimeout as sleep } from 'node:timers/promises';

import { expect, test } from '@playwright/test';
import { LIMITS } from '@under-par/protocol';

import { type Crowd, withCrowd } from '../crowd';
import { Pace, RACE_SIZE, until } from '../pace';
import type { Site } from '../site';
import { audit } from './audit';

const { RACERS } = process.env;
if (RACERS !== undefined && !(Number(RACERS) > 0 && Number(RACERS) % RACE_SIZE === 0)) {
  throw new Error(`RACERS must be a multiple of ${RACE_SIZE}, not "${RACERS}"`);
}

export const FORM =
  RACERS === undefined
    ? { racers: 40, regulars: 4, kills: 1, outages: 2, awayMs: 1500 }
    : { racers: Number(RACERS), regulars: 8, kills: 20, outages: 4, awayMs: 5000 };

/** What the embedded database carries with ease. */
export const EMBEDDED_RACERS = Math.min(FORM.racers, 300);

const REGULARS_ACTIONS_EACH_SECOND = 20;

export interface Drill {
  readonly crowd: Crowd;
  /** Resolves when everyone in the long races has had a further action acknowledged. */
  readonly resumed: () => Promise<void>;
  /** Resolves when an action has gone without a verdict, and the fault has lasted a while more. */
  readonly felt: () => Promise<void>;
}

/**
 * Runs a fault while most racers act once a second in long races, and the regulars start, win and
 * end short ones. Then everything must work again, and pass the audit.
 */
export function drill(
  site: Site,
  racers: number,
  fault: (drill: Drill) => Promise<void>,
  afterwards?: (crowd: Crowd) => Promise<void>,
): Promise<void> {
  return withCrowd(site, async (crowd) => {
    const { ledger } = crowd;
    await crowd.book(racers);
    await crowd.growTo(racers);
    const steady = [...crowd.racers];
    // The first kind of race ends at its cap, and in the second all four clear at nearly one time.
    const regulars = (
      await Promise.all([
        crowd.addRegulars(FORM.regulars, 'hasty', () => LIMITS.minCapSeconds),
        crowd.addRegulars(FORM.regulars, 'scout', () => LIMITS.maxCapSeconds),
      ])
    ).flat();
    const paces = [new Pace(steady, 1), new Pace(regulars, REGULARS_ACTIONS_EACH_SECOND)];

    async function resumed(): Promise<void> {
      const since = performance.now();
      await until('all act', () => steady.every(({ actedAt }) => actedAt > since));
    }

    async function felt(): Promise<void> {
      const before = ledger.resent;
      await until('the fault is felt', () => ledger.resent > before);
      await sleep(FORM.awayMs);
    }

    async function rivalsHeard(): Promise<void> {
      for (const { heardOf } of regulars) heardOf.clear();
      await until('all hear of their rivals', () =>
        regulars.every(({ heardOf }) => heardOf.size === RACE_SIZE - 1),
      );
    }

    try {
      await Promise.all([resumed(), rivalsHeard()]);
      await fault({ crowd, resumed, felt });
      const { clears } = ledger;
      await Promise.all([resumed(), rivalsHeard(), until('a clear', () => ledger.clears > clears)]);
      await Promise.all(paces.map((pace) => pace.stop()));
      await crowd.retire();
    } catch (error) {
      for (const pace of paces) void pace.stop();
      for (const { product } of site.nodes) console.error(product.stderr.slice(-4000));
      throw error;
    }

    crowd.close();
    const { findings, ...counts } = await site.withDatabase((query) => audit(query, ledger));
    console.log(test.info().title, { ...counts, resent: ledger.resent });
    expect(findings).toEqual([]);
    expect(counts.cleared).toBe(ledger.clears);
    await afterwards?.(crowd);
  });
}
