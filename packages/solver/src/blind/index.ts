export { type BlindSolution, solveBlind, solveBlindInSteps } from './solution';
export {
  countStrokes,
  countStrokesInSteps,
  type JudgedMove,
  type Strokes,
  type StrokesOptions,
} from './strokes';
export {
  type Cost,
  DEFAULT_BUDGET,
  type Finished,
  type Task,
  type TaskOptions,
  type Watcher,
} from './task';
export {
  type BlindGame,
  type BlindSurvey,
  type Figure,
  playBlind,
  type Player,
  sampledDeal,
  summariseBlind,
} from './survey';
export type { Valuation } from './valuation';
