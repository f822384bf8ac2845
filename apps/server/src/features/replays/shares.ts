import { createHash } from 'node:crypto';

import { act, ok, refuse, type Result, startAttempt, withHint } from '@under-par/engine';
import type { ShareInput } from '@under-par/protocol';

import { after } from '../../platform/clock';
import { transaction } from '../../platform/db/transaction';
import { insertPlayed } from '../attempts';
import { type Deals, insertDeal, openingOf } from '../deals';
import type { Environment } from '../environment';

/** Solo games that their players make public. */
export class Shares {
  constructor(
    private readonly env: Environment,
    private readonly deals: Deals,
  ) {}

  /**
   * Checks a game, saves it, and gives its replay's id, which is the same each time. The server
   * deals the cards itself: a board from outside could be a hole that others have yet to play.
   */
  async add(
    game: ShareInput,
    playerId: string,
  ): Promise<Result<string, 'illegal-move', { message: string }>> {
    const { db, clock } = this.env;
    const { actions, times, helpedAt = null } = game;
    const deal = await this.deals.numbered(game);

    let state = startAttempt(deal.rules, openingOf(deal).deal);
    for (const [index, time] of times.entries()) {
      const next = act(index === helpedAt ? withHint(state) : state, actions.charAt(index), time);
      if (!next.ok) return refuse('illegal-move', { message: `action ${index + 1}: ${next.code}` });
      state = next.value;
    }

    const id = createHash('sha256')
      .update(JSON.stringify([playerId, deal.id, actions, times]))
      .digest('base64url')
      .slice(0, 22);
    const now = clock.now();
    const attempt = {
      id,
      playerId,
      contest: 'shared',
      contestId: id,
      dealId: deal.id,
      goal: deal.perfect,
      startedAt: after(now, -(times.at(-1) ?? 0)),
      closesAt: now,
      opensAt: now,
      // Help that came after the last action, such as this very review, changed nothing.
      helpedAt: helpedAt === state.seq ? null : helpedAt,
    } as const;
    await transaction(db, async (tx) => {
      await insertDeal(tx, { ...deal, number: game.number, claimedAt: now });
      await insertPlayed(tx, attempt, state, game);
    });
    return ok(id);
  }
}
