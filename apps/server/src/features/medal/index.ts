export { Judge } from './judge';
export { Layouts } from './layouts';
export { medalData } from './player-data';
export { repostMedal } from './posting';
export { MedalResults } from './results';
export { Medals } from './service';
export { MedalSolver } from './solver';
