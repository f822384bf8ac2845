export { isDealNumber, MAX_DEAL_NUMBER } from './deal-number';
export { type Hint, hint, lastWinnable } from './hint';
export { kpatDeal } from './kpat';
export { numberedDeal } from './numbered-deal';
export { disputedPysolDeal, pysolDeal } from './pysol';
export {
  DISPUTED_PYSOL_NUMBER,
  MAX_KPAT_NUMBER,
  MAX_PYSOL_NUMBER,
  parsePysolNumber,
  type ProgramNumber,
} from './pysol-number';
export { seededRandom } from './seeded-random';
export {
  type Backend,
  backend,
  perfectScore,
  type Solution,
  solve,
  solveInTypeScript,
} from './solution';
export { findPlainDeal, findVettedDeal, vet, type VettedDeal } from './vetting';
export {
  addTally,
  batchCount,
  dealsIn,
  type Sample,
  summarise,
  type Survey,
  type Tally,
  tallyBatch,
} from './survey';
