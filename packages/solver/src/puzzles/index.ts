export { minePuzzle, nearestMinable, type Order, type Puzzle, PUZZLE_RATINGS } from './mining';
export { judgeMove, type WrongMove } from './wrong-move';
