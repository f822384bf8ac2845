export { Judge } from './judge';
export { Layouts } from './layouts';
export { medalData } from './player-data';
export { repostMedals } from './posting';
export { MedalResults } from './results';
export { Medals } from './service';
export { MedalSolver } from './solver';
export { keyOf as medalBoardKey } from './standings';
export { findJudged } from './store';
