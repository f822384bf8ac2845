import { type Attempt, cardsLeft } from '@under-par/engine';
import { LIMITS, type ShareInput } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { newAttemptRow } from '../attempts/store';
import type { NumberedDeal } from '../deals/numbered';

interface Shared {
  readonly id: string;
  readonly playerId: string;
  readonly dealId: string;
  readonly deal: NumberedDeal;
  readonly game: ShareInput;
  readonly state: Attempt;
  readonly now: Date;
}

export async function findNumberedDeal(db: Db, id: string): Promise<NumberedDeal | undefined> {
  const [row] = await db.$queryRaw<NumberedDeal[]>`
    SELECT level, rules, board, perfect FROM deal WHERE id = ${id}`;
  return row;
}

/** Saves a game as a final attempt that ended now, unless it is there already. */
export async function insertShared(tx: Db, shared: Shared): Promise<void> {
  const { id, playerId, dealId, deal, game, state, now } = shared;
  const { position, best, cleanBest } = state;
  const start = now.getTime() - (game.times.at(-1) ?? 0);
  await tx.deal.createMany({
    data: { id: dealId, ...deal, number: game.number, claimedAt: now },
    skipDuplicates: true,
  });
  const { count } = await tx.attempt.createMany({
    data: {
      ...newAttemptRow({
        playerId,
        dealId,
        contest: 'shared',
        contestId: id,
        goal: deal.perfect,
        startedAt: new Date(start),
        closesAt: now,
        opensAt: now,
      }),
      id,
      seq: state.seq,
      line: position.line,
      seen: state.seen,
      cardsLeft: cardsLeft(position),
      bestScore: best.score,
      bestLine: best.line,
      bestMs: best.timeMs,
      clean: state.clean,
      cleanScore: cleanBest.score,
      cleanLine: cleanBest.line,
      cleanMs: cleanBest.timeMs,
      // Help that came after the last action, such as this very review, changed nothing.
      helpedAt: game.helpedAt === state.seq ? null : game.helpedAt,
      finalAt: now,
    },
    skipDuplicates: true,
  });
  if (count === 0) return;
  await tx.$executeRaw`
    INSERT INTO batch ("attemptId", seq, actions, at)
    SELECT ${id}, * FROM json_to_recordset(${JSON.stringify(batchesOf(game, start))}::json)
      AS log(seq int, actions text, at timestamp)`;
}

/** Actions taken at one moment share a batch. */
function batchesOf({ actions, times }: ShareInput, start: number) {
  const batches: { seq: number; actions: string; at: Date }[] = [];
  for (const [seq, time] of times.entries()) {
    const last = batches.at(-1);
    if (last && time === times[seq - 1] && last.actions.length < LIMITS.actionsInBatch) {
      last.actions += actions.charAt(seq);
    } else {
      batches.push({ seq, actions: actions.charAt(seq), at: new Date(start + time) });
    }
  }
  return batches;
}
