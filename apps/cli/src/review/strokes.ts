// The exact review: what each decision cost in expected score, and what the cards did.
import { startPosition } from '@under-par/engine';
import { bestTrack, positionAt, type Replay } from '@under-par/engine/replay';
import {
  countStrokes,
  type Finished,
  type Strokes,
  type TaskOptions,
  type Watcher,
} from '@under-par/solver/blind';

import { formatExpected, roundStrokes } from '../blind';
import { moveName } from './move-name';

/** A smaller loss is within the solver's rounding. */
const LEAST_LOSS = 0.02;

/** The strokes of a replay's whole best line, or a refusal: the command gives no part of one. */
export function strokesOf(replay: Replay, options: TaskOptions & Watcher): Finished<Strokes> {
  const { actions, seen } = bestTrack(replay);
  return countStrokes(startPosition(replay.rules, replay.deal), actions, {
    ...options,
    seen,
    whole: true,
  });
}

export function strokesRecord({ expected, lost, luck, stopping, moves }: Strokes): object {
  return {
    expected: roundStrokes(expected),
    lost: roundStrokes(lost),
    luck: roundStrokes(luck),
    byMove: moves.map((move) => roundStrokes(move.lost)),
    luckByMove: moves.map((move) => roundStrokes(move.luck)),
    stopping: roundStrokes(stopping),
  };
}

/** A sentence for the whole line, and a row for each move that lost strokes. */
export function describeStrokes(replay: Replay, strokes: Strokes): string[] {
  const { expected, lost, luck, stopping, moves } = strokes;
  const line = moves.map(({ move }) => move).join('');
  const losses = moves.flatMap(({ move, best = move, lost: loss }, index) => {
    if (loss < LEAST_LOSS) return [];
    const position = positionAt(replay, line.slice(0, index));
    return `Move ${index + 1} lost ${loss.toFixed(2)}. Played: ${moveName(position, move)}. Better: ${moveName(position, best)}.`;
  });
  if (stopping >= LEAST_LOSS) losses.push(`Stopping early lost ${stopping.toFixed(2)}.`);
  return [
    `Best blind play expects ${formatExpected(expected)}. The moves lost ${lost.toFixed(2)} strokes, ` +
      `and the cards ${luck < 0 ? 'saved' : 'cost'} ${Math.abs(luck).toFixed(2)}.`,
    '',
    ...(losses.length > 0 ? losses : ['No move lost strokes.']),
  ];
}
