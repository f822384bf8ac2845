import { LRUCache } from 'lru-cache';

import { SharedReads } from '../../platform/db/shared-reads';
import type { Environment } from '../environment';
import { type Entrant, findStandings } from './entry-store';
import type { Standings } from './points';
import { findTournament } from './store';
import type { Timekeeper } from './timekeeper';
import type { Tournament } from './tournament';

/** A tournament with its standings. */
export interface Board extends Standings {
  readonly tournament: Tournament;
  readonly removed: readonly Entrant[];
}

type Field = Omit<Board, 'tournament'> & { readonly revision: number };

/** Standings of up to this many players and results are worked out afresh for each read. */
const ALWAYS_FRESH = 1000;
/** Larger ones are kept for a second, and longer the more that they cost: about 20 times that. */
const KEPT = { leastMs: 1000, msForEach: 0.1 };

/**
 * Reads tournaments and their standings. One result changes everyone's points, so standings are
 * not stored: a node works them out from the scores, and shares that between its readers.
 */
export class Boards {
  readonly #tournaments = new SharedReads<Tournament | undefined>();
  readonly #fields = new SharedReads<Field>();
  readonly #kept = new LRUCache<string, Field>({
    maxSize: 200_000,
    ttl: KEPT.leastMs,
    ttlAutopurge: true,
  });

  constructor(
    private readonly env: Environment,
    private readonly timekeeper: Timekeeper,
  ) {}

  /** Reads a tournament, and first does any work that is due in it, should no sweep have yet. */
  upToDate(id: string): Promise<Tournament | undefined> {
    const { db, clock } = this.env;
    return this.#tournaments.read(id, async () => {
      const tournament = await findTournament(db, id);
      if (!tournament?.dueAt || tournament.dueAt > clock.now()) return tournament;
      await this.timekeeper.catchUp(id);
      return findTournament(db, id);
    });
  }

  async read(id: string): Promise<Board | undefined> {
    const tournament = await this.upToDate(id);
    if (!tournament) return undefined;
    const { revision } = tournament;
    const kept = this.#kept.get(id);
    const field =
      kept && kept.revision >= revision
        ? kept
        : await this.#fields.read(`${id} ${revision}`, () => this.#workOut(tournament));
    return { ...field, tournament };
  }

  async #workOut({ id, revision, counted }: Tournament): Promise<Field> {
    // Those who asked during the last read share this one, and can have what that one kept.
    const kept = this.#kept.get(id);
    if (kept && kept.revision >= revision) return kept;
    const field = { ...(await findStandings(this.env.db, { id, counted })), revision };
    const results = [
      ...field.rows.map(({ played }) => played),
      ...field.removed.map(({ scores }) => scores.length),
    ];
    const size = results.reduce((sum, count) => sum + 1 + count, 0);
    const ttl = Math.ceil(Math.max(KEPT.leastMs, size * KEPT.msForEach));
    if (size > ALWAYS_FRESH) this.#kept.set(id, field, { size, ttl });
    return field;
  }
}
