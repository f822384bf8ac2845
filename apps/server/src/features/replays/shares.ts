import { ok, type Result } from '@under-par/engine';
import type { ShareInput } from '@under-par/protocol';

import { after } from '../../platform/clock';
import { transaction } from '../../platform/db/transaction';
import { WorkerQueue } from '../../platform/workers';
import { insertPlayed } from '../attempts';
import { findDeal, insertDeal } from '../deals';
import type { Environment } from '../environment';
import type { Checked, Claim } from './check';

/** Solo games that their players make public. */
export class Shares {
  readonly #checker = new WorkerQueue<Claim, Checked>(new URL('./share-worker', import.meta.url));

  constructor(private readonly env: Environment) {}

  /** Checks a game, saves it, and gives its replay's id, which is the same each time. */
  async add(
    game: ShareInput,
    playerId: string,
  ): Promise<Result<string, 'illegal-move', { message: string }>> {
    const { db, clock } = this.env;
    const dealId = `${game.mode}-${game.number}`;
    const stored = await findDeal(db, dealId);
    const checked = await this.#checker.run({ game, playerId, dealId, stored });
    if (!checked.ok) return checked;

    const { id, deal, state, log } = checked.value;
    const { times, helpedAt = null } = game;
    const now = clock.now();
    const attempt = {
      id,
      playerId,
      contest: 'shared',
      contestId: id,
      dealId,
      goal: deal.perfect,
      undo: true,
      startedAt: after(now, -(times.at(-1) ?? 0)),
      closesAt: now,
      opensAt: now,
      // Help that came after the last action, such as this very review, changed nothing.
      helpedAt: helpedAt === state.seq ? null : helpedAt,
    } as const;
    await transaction(db, async (tx) => {
      if (!stored) await insertDeal(tx, { ...deal, number: game.number, claimedAt: now });
      await insertPlayed(tx, attempt, state, log);
    });
    return ok(id);
  }

  stop(): Promise<void> {
    return this.#checker.stop();
  }
}
