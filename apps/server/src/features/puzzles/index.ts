export { puzzleData } from './player-data';
export { Puzzles } from './service';
export { deletePuzzlers } from './store';
export { PuzzleSupply } from './supply';
