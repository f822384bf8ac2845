import type { Database, Db } from '../../platform/db/database';
import { Grouper } from '../../platform/db/grouper';
import { transaction } from '../../platform/db/transaction';

/**
 * Serves players who ask for the same thing at the same moment in one transaction, since a whole
 * field joins and starts together. `serve` gives each player's outcome by their id.
 */
export class Rush<Target extends object, Outcome> {
  readonly #asks = new Grouper((asks: [Target, string][]) => this.#serveAll(asks));

  constructor(
    private readonly db: Database,
    private readonly serve: (
      tx: Db,
      target: Target,
      playerIds: string[],
    ) => Promise<Map<string, Outcome>>,
  ) {}

  ask(target: Target, playerId: string): Promise<Outcome | undefined> {
    return this.#asks.add([target, playerId]);
  }

  async #serveAll(asks: readonly [Target, string][]): Promise<Map<number, Outcome | undefined>> {
    const keyed = asks.map(([target, playerId], index) => ({
      key: JSON.stringify(target),
      target,
      playerId,
      index,
    }));
    const outcomes = new Map<number, Outcome | undefined>();
    for (const [key, target] of new Map(keyed.map((ask) => [ask.key, ask.target]))) {
      const own = keyed.filter((ask) => ask.key === key);
      const playerIds = [...new Set(own.map(({ playerId }) => playerId))];
      const byPlayer = await transaction(this.db, (tx) => this.serve(tx, target, playerIds));
      for (const { index, playerId } of own) outcomes.set(index, byPlayer.get(playerId));
    }
    return outcomes;
  }
}
