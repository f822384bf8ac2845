import {
  type Deal,
  DRAW,
  legalMoves,
  type Move,
  play,
  type Position,
  type Random,
  unwrap,
} from '@under-par/engine';
import { positionKey } from '@under-par/engine/replay';
import { Appraiser } from '@under-par/solver/review';

/** Picks one of the legal moves, of which the draw is the last. */
export type Player = (moves: readonly Move[], position: Position<Deal>) => Move | undefined;

/** Plays any card that fits, and now and then draws although one does. */
export function casual(random: Random): Player {
  return (moves) => {
    const plays = moves.filter((move) => move !== DRAW);
    return plays.length === 0 || random(30) === 0 ? moves.at(-1) : plays[random(plays.length)];
  };
}

/** Makes any move that costs nothing, but one time in ten plays as a casual player does. */
export function strong(random: Random): Player {
  const mistake = casual(random);
  return (moves, position) => {
    if (moves.length < 2 || random(10) === 0) return mistake(moves, position);
    const outcomes = new Appraiser().outcomes(position);
    const best = Math.min(...outcomes.map((outcome) => outcome.best));
    const sound = outcomes.filter((outcome) => outcome.best === best);
    return sound[random(sound.length)]?.move;
  };
}

interface Visited {
  readonly position: Position<Deal>;
  readonly moves: readonly Move[];
  readonly next: Partial<Record<Move, Visited>>;
}

/** Plays a deal to the end, as often as it is asked. Positions are cached, for speed. */
export function linesFrom(start: Position<Deal>): (player: Player) => string {
  const cache = new Map<number, Visited>();
  function visit(position: Position<Deal>): Visited {
    const key = positionKey(position);
    const current = cache.get(key) ?? { position, moves: legalMoves(position), next: {} };
    cache.set(key, current);
    return current;
  }
  return (player) => {
    const line: Move[] = [];
    for (
      let current = visit(start), move;
      (move = player(current.moves, current.position));
      line.push(move)
    ) {
      current = current.next[move] ??= visit(unwrap(play(current.position, move)));
    }
    return line.join('');
  };
}
