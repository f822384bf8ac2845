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
  const lapse = casual(random);
  return (moves, position) => {
    if (moves.length < 2 || random(10) === 0) return lapse(moves, position);
    const outcomes = new Appraiser().outcomes(position);
    const best = Math.min(...outcomes.map((outcome) => outcome.best));
    const sound = outcomes.filter((outcome) => outcome.best === best);
    return sound[random(sound.length)]?.move;
  };
}

interface Place {
  readonly position: Position<Deal>;
  readonly moves: readonly Move[];
  readonly next: Partial<Record<Move, Place>>;
}

/** Plays a deal to the end, as often as it is asked. It keeps what it has met, to be quick. */
export function linesFrom(start: Position<Deal>): (player: Player) => string {
  const places = new Map<number, Place>();
  function placeOf(position: Position<Deal>): Place {
    const key = positionKey(position);
    const place = places.get(key) ?? { position, moves: legalMoves(position), next: {} };
    places.set(key, place);
    return place;
  }
  return (player) => {
    const line: Move[] = [];
    for (
      let place = placeOf(start), move;
      (move = player(place.moves, place.position));
      line.push(move)
    ) {
      place = place.next[move] ??= placeOf(unwrap(play(place.position, move)));
    }
    return line.join('');
  };
}
