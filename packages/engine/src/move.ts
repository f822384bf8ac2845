export const PLAYS = ['1', '2', '3', '4', '5', '6', '7'] as const;
export const DRAW = 'd';
export const UNDO = 'u';

/** Plays that column's exposed card. */
export type Play = (typeof PLAYS)[number];
export type Move = Play | typeof DRAW;
export type Action = Move | typeof UNDO;

export function isMove(text: string): text is Move {
  return text === DRAW || (PLAYS as readonly string[]).includes(text);
}

export function isAction(text: string): text is Action {
  return text === UNDO || isMove(text);
}

/** The index, from 0, of the column that a play takes from. */
export function columnOf(play: Play): number {
  return PLAYS.indexOf(play);
}

/** The last move of a line, if it has any. */
export function lastMove(line: string): Move | undefined {
  const move = line.at(-1);
  return move !== undefined && isMove(move) ? move : undefined;
}
