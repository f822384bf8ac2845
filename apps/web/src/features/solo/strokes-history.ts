// Strokes lost in past games. The blind solver works them out, and the browser remembers them.
import { legalMoves, startPosition } from '@under-par/engine';
import { bestTrack, positionAt, wasHelped } from '@under-par/engine/replay';
import type { Course, SoloRecord } from '@under-par/protocol';
import { type Coaching, type Tip, TIP_OF_REASON, TIPS } from '@under-par/solver/coach';
import * as v from 'valibot';

import type { Coach } from '@/features/coach/coach';
import type { Line } from '@/features/coach/tasks';
import { subjectOfGame } from '@/features/review/subject';
import { getLocalStorage, Saved } from '@/state/saved';
import { SavedStore } from '@/state/saved-store';

import { gameOf, outcomeOf } from './game';
import { courseOf } from './statistics';

const SHOWN_GAMES = 20;
/** Enough for every course's. */
const KEPT_GAMES = 200;

const judged = v.object({
  id: v.string(),
  lost: v.number(),
  /** For each mistake that has a reason, the tip that it broke. */
  tips: v.array(v.picklist(TIPS)),
});
export type JudgedGame = v.InferOutput<typeof judged>;

/** Only a cache: all of it can be worked out again from the records. */
export const judgedGames = new SavedStore<JudgedGame[]>(
  new Saved(getLocalStorage, 'under-par.strokes', 1, v.array(judged)),
  [],
);

export interface CountedGame extends Line {
  readonly id: string;
}

/** The last games, of one course or of any, that were played to their end without help, the latest last. */
export function countedGames(records: readonly SoloRecord[], course?: Course): CountedGame[] {
  const latestFirst = records
    .filter(({ mode, number }) => number !== null && (course ?? courseOf(mode)) === courseOf(mode))
    .map((record) => ({ record, outcome: outcomeOf(record) }))
    .sort((a, b) => b.outcome.at - a.outcome.at);
  const games: CountedGame[] = [];
  for (const { record, outcome } of latestFirst) {
    const saved = record.games.find(({ best }) => best === outcome.best);
    const game = saved && gameOf(record, saved);
    if (!game) continue;
    const { replay } = subjectOfGame(game);
    const { actions: line, seen } = bestTrack(replay);
    if (wasHelped(replay) || legalMoves(positionAt(replay, line)).length > 0) continue;
    const position = startPosition(replay.rules, replay.deal);
    if (games.unshift({ id: `${game.key} ${line}`, position, line, seen }) === SHOWN_GAMES) break;
  }
  return games;
}

/** Judges those of the games that are not yet, the latest first. It rejects if the solver fails. */
export async function judgeGames(
  games: readonly CountedGame[],
  coach: Coach,
  signal: AbortSignal,
): Promise<void> {
  for (const { id, ...line } of games.toReversed()) {
    if (judgedGames.get().some((game) => game.id === id)) continue;
    const coaching = await coach('line', line, { depth: 'quick', signal });
    const game = { id, lost: coaching.lost, tips: tipsBrokenIn(coaching) };
    judgedGames.set([game, ...judgedGames.get()].slice(0, KEPT_GAMES));
  }
}

function tipsBrokenIn({ moves }: Coaching): Tip[] {
  return moves.flatMap(({ verdict, contrast }) =>
    verdict === 'mistake' && contrast?.reason ? [TIP_OF_REASON[contrast.reason.kind]] : [],
  );
}

export function commonestMistake(
  games: readonly JudgedGame[],
): { tip: Tip; count: number } | undefined {
  const broken = games.flatMap(({ tips }) => tips);
  return TIPS.map((tip) => ({ tip, count: broken.filter((other) => other === tip).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)[0];
}
