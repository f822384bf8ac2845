import { createHash } from 'node:crypto';
import { once } from 'node:events';

import {
  act,
  ok,
  parseBoard,
  refuse,
  type Result,
  startAttempt,
  unwrap,
  withHint,
} from '@under-par/engine';
import type { ShareInput } from '@under-par/protocol';

import { startWorker } from '../../platform/workers';
import type { DealName, NumberedDeal } from '../deals/numbered';
import type { Environment } from '../environment';
import { findNumberedDeal, insertShared } from './share-store';

/** Solo games that their players make public. */
export class Shares {
  #dealing: Promise<unknown> = Promise.resolve();

  constructor(private readonly env: Environment) {}

  /**
   * Checks a game, saves it, and gives its replay's id, which is the same each time. The server
   * deals the cards itself: a board from outside could be a hole that others have yet to play.
   */
  async add(
    game: ShareInput,
    playerId: string,
  ): Promise<Result<string, 'illegal-move', { message: string }>> {
    const { db, clock } = this.env;
    const { mode, number, actions, times, helpedAt } = game;
    const dealId = `${mode}-${number}`;
    const deal = (await findNumberedDeal(db, dealId)) ?? (await this.#deal({ mode, number }));

    let state = startAttempt(deal.rules, unwrap(parseBoard(deal.board)));
    for (const [index, time] of times.entries()) {
      const next = act(index === helpedAt ? withHint(state) : state, actions.charAt(index), time);
      if (!next.ok) return refuse('illegal-move', { message: `action ${index + 1}: ${next.code}` });
      state = next.value;
    }

    const id = createHash('sha256')
      .update(JSON.stringify([playerId, dealId, actions, times]))
      .digest('base64url')
      .slice(0, 22);
    const shared = { id, playerId, dealId, deal, game, state, now: clock.now() };
    await db.$transaction((tx) => insertShared(tx, shared));
    return ok(id);
  }

  /** In a worker, one at a time, so that the event loop never solves. */
  #deal(name: DealName): Promise<NumberedDeal> {
    const dealt = this.#dealing.then(async () => {
      const [deal] = (await once(
        startWorker(new URL('./numbered-worker', import.meta.url), name),
        'message',
      )) as [NumberedDeal];
      return deal;
    });
    this.#dealing = dealt.catch(() => undefined);
    return dealt;
  }
}
