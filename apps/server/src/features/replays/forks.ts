import {
  type Deal,
  legalMoves,
  ok,
  play,
  type Position,
  refuse,
  type Result,
  unwrap,
} from '@under-par/engine';
import { moveAt, positionKey, wholeTrack, withLastDraws } from '@under-par/engine/replay';
import { type ForksView, REPLAY_LIMITS } from '@under-par/protocol';

import { transaction } from '../../platform/db/transaction';
import type { DueWork } from '../../platform/sweeper';
import { isContestOpen, LogCache } from '../attempts';
import { openingOf } from '../deals';
import type { Environment } from '../environment';
import {
  addCounts,
  type FinalLines,
  findHole,
  findOwnAttempt,
  findUncountedHole,
  type Hole,
  type MoveCount,
  readCounts,
  takeUncounted,
} from './forks-store';

/** Few enough that counting them holds up no action. */
const LINES_AT_ONCE = 100;

/** How many players chose each move at a hole, counted as their attempts become final. */
export class Forks implements DueWork {
  readonly #ownLines = new LogCache<string>();

  constructor(private readonly env: Environment) {}

  async of(
    { day, hole: number }: { day: string; hole: number },
    playerId: string | null,
  ): Promise<Result<ForksView, 'unknown-replay' | 'replay-closed'>> {
    const { db, clock } = this.env;
    const hole = await findHole(db, `${day}/${number}`);
    if (!hole) return refuse('unknown-replay');
    const contest = { id: hole.id, opensAt: hole.closesAt };
    if (!(await isContestOpen(db, contest, { playerId, now: clock.now() })))
      return refuse('replay-closed');

    // A player who has just signed expects to find their own line counted.
    if (await findUncountedHole(db)) await this.#count(hole);
    const start = positionKey(openingOf(hole.deal));
    const counts = await readCounts(db, hole.id, start, REPLAY_LIMITS.crossroads);
    const { rules, level, board, perfect } = hole.deal;
    return ok({
      rules,
      level,
      board,
      perfect,
      players: counts.reduce((sum, one) => sum + (one.position === start ? one.players : 0), 0),
      crossroads: byPosition(counts),
      own: playerId === null ? null : await this.#own(hole, playerId),
    });
  }

  /** Counts some of the attempts that wait. Gives `now` if there may be more. */
  async runDue(now: Date): Promise<Date | null> {
    const { db } = this.env;
    const holeId = await findUncountedHole(db);
    const hole = holeId === undefined ? undefined : await findHole(db, holeId);
    if (!hole) return null;
    await this.#count(hole);
    return now;
  }

  async #own(hole: Hole, playerId: string): Promise<ForksView['own']> {
    const { db } = this.env;
    const own = await findOwnAttempt(db, hole.id, playerId);
    if (!own) return null;
    const line = await this.#ownLines.read(db, own.id, ({ actions }) =>
      lineOf({ ...own, actions }),
    );
    return { replayId: own.id, line };
  }

  async #count({ id, deal }: Hole): Promise<void> {
    await transaction(this.env.db, async (tx) => {
      const taken = await takeUncounted(tx, id, LINES_AT_ONCE);
      await addCounts(tx, id, countMoves(openingOf(deal), taken.map(lineOf)));
    });
  }
}

/**
 * Merges lines by position, and counts each move that was a choice. First moves always count,
 * because together they are the number of lines.
 */
export function countMoves(start: Position<Deal>, lines: readonly string[]): MoveCount[] {
  const counts = new Map<string, MoveCount>();
  for (const line of lines) {
    let position = start;
    for (let index = 0, move; (move = moveAt(line, index)); index++) {
      if (index === 0 || legalMoves(position).length > 1) {
        const key = positionKey(position);
        const count = counts.get(`${key} ${move}`);
        const players = (count?.players ?? 0) + 1;
        counts.set(`${key} ${move}`, { position: key, move, line: position.line, players });
      }
      position = unwrap(play(position, move));
    }
  }
  return [...counts.values()];
}

/** The attempt's best line and the draws after it, as its replay shows them. */
function lineOf({ bestLine, actions }: FinalLines): string {
  return withLastDraws(bestLine, wholeTrack({ actions }).lines);
}

function byPosition(moves: readonly MoveCount[]): ForksView['crossroads'] {
  const crossroads = new Map<number, ForksView['crossroads'][number]>();
  for (const { position, move, line, players } of moves) {
    const counts = { ...crossroads.get(position)?.counts, [move]: players };
    crossroads.set(position, { line, counts });
  }
  return [...crossroads.values()];
}
