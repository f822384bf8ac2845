import { addDays, closeOf, type Day, dayOf } from '@under-par/protocol';
import { LRUCache } from 'lru-cache';

import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import type { MedalSolver } from './solver';
import type { Layout } from './solving';
import { findLayout, insertLayout } from './store';

/** Tomorrow's layout is chosen from this hour on, well away from the crowd at midnight. */
const PREPARING_HOUR = 12;

/** Each day's open cards. Choosing them takes seconds, so a site in use does it the day before. */
export class Layouts implements DueWork {
  readonly #known = new LRUCache<Day, Layout>({
    max: 3,
    fetchMethod: (day) => this.#findOrChoose(day),
  });

  constructor(
    private readonly env: Environment,
    private readonly solver: MedalSolver,
  ) {}

  /** Chooses the day's layout if it has none yet. */
  get(day: Day): Promise<Layout> {
    return this.#known.forceFetch(day);
  }

  /** The same, for a caller who does not need it yet. */
  prepare(day: Day): void {
    this.get(day).catch((error: unknown) => {
      if (!this.solver.stopped) this.env.log.error({ err: error }, 'could not choose a Medal');
    });
  }

  runDue(now: Date): Promise<null> {
    const today = dayOf(now);
    if (now.getUTCHours() >= PREPARING_HOUR && this.#known.get(today)) {
      this.prepare(addDays(today, 1));
    }
    return Promise.resolve(null);
  }

  async #findOrChoose(day: Day): Promise<Layout> {
    const { db } = this.env;
    for (;;) {
      const stored = await findLayout(db, day);
      if (stored) return stored;
      const layout = await this.solver.run('tryLayout');
      if (layout) await insertLayout(db, { ...layout, day, closesAt: closeOf(day) });
    }
  }
}
