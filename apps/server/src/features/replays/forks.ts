import {
  type Deal,
  ok,
  parseBoard,
  type Position,
  refuse,
  type Result,
  startPosition,
  unwrap,
} from '@under-par/engine';
import { positionKey, wholeTrack, withLastDraws } from '@under-par/engine/replay';
import { type ForksView, REPLAY_LIMITS } from '@under-par/protocol';

import { openReplays } from '../attempts/access-store';
import type { Environment } from '../environment';
import {
  addWays,
  type FinalLines,
  findAnyAttempt,
  findHoleDeal,
  findOwnLines,
  findUnmergedHole,
  type HoleDeal,
  readWays,
  takeUnmerged,
} from './forks-store';
import { countWays, type Way } from './ways';

/** Few enough that counting them holds up no action. */
const LINES_IN_MERGE = 100;

/** Everyone's lines at a hole, merged by position as their attempts become final. */
export class Forks {
  constructor(private readonly env: Environment) {}

  async of(
    { day, hole: number }: { day: string; hole: number },
    playerId: string | null,
  ): Promise<Result<ForksView, 'unknown-replay' | 'replay-closed'>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const hole = await findHoleDeal(db, `${day}/${number}`);
    if (!hole) return refuse('unknown-replay');

    // They open with the hole's replays: the caller's own if any are open, or all at the close.
    const own = playerId === null ? null : await findOwnLines(db, hole.id, playerId);
    const sample = own?.id ?? (await findAnyAttempt(db, hole.id));
    const open = await openReplays(db, sample ? [sample] : [], { playerId, now });
    if (open.size === 0 && now < hole.closesAt) return refuse('replay-closed');

    // So that a player who has just signed finds their own line counted.
    if (await findUnmergedHole(db)) await this.#merge(hole);
    const start = positionKey(startOf(hole));
    const ways = await readWays(db, hole.id, start, REPLAY_LIMITS.crossroads);
    const { rules, level, board, perfect } = hole;
    return ok({
      rules,
      level,
      board,
      perfect,
      players: ways.reduce((sum, way) => sum + (way.position === start ? way.players : 0), 0),
      crossroads: crossroadsOf(ways),
      own: own && { replayId: own.id, line: lineOf(own) },
    });
  }

  /** Merges some of the attempts that wait. Gives `now` if there may be more. */
  async runDue(now: Date): Promise<Date | null> {
    const { db } = this.env;
    const holeId = await findUnmergedHole(db);
    const hole = holeId === undefined ? undefined : await findHoleDeal(db, holeId);
    if (!hole) return null;
    await this.#merge(hole);
    return now;
  }

  async #merge(hole: HoleDeal): Promise<void> {
    await this.env.db.$transaction(async (tx) => {
      const taken = await takeUnmerged(tx, hole.id, LINES_IN_MERGE);
      await addWays(tx, hole.id, countWays(startOf(hole), taken.map(lineOf)));
    });
  }
}

function startOf({ rules, board }: HoleDeal): Position<Deal> {
  return startPosition(rules, unwrap(parseBoard(board)));
}

/** The same line as the attempt's replay shows, wherever its player went afterwards. */
function lineOf({ bestLine, actions }: FinalLines): string {
  return withLastDraws(bestLine, wholeTrack({ actions }).lines);
}

function crossroadsOf(ways: readonly Way[]): ForksView['crossroads'] {
  const crossroads = new Map<number, ForksView['crossroads'][number]>();
  for (const { position, move, line, players } of ways) {
    const counts = { ...crossroads.get(position)?.counts, [move]: players };
    crossroads.set(position, { line, counts });
  }
  return [...crossroads.values()];
}
