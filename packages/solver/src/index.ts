export { isDealNumber, MAX_DEAL_NUMBER } from './deal-number';
export { type Hint, hint, lastWinnable } from './hint';
export { kpatDeal, MAX_KPAT_NUMBER } from './kpat';
export { numberedDeal } from './numbered-deal';
export { MAX_PYSOL_NUMBER, pysolDeal } from './pysol';
export { seededRandom } from './seeded-random';
export {
  type Backend,
  backend,
  perfectScore,
  type Solution,
  solve,
  solveInTypeScript,
} from './solution';
export { findVettedDeal, vet, type VettedDeal } from './vetting';
export { batchCount, type Sample } from './survey/sample';
export { addTally, dealsIn, summarise, type Survey, type Tally, tallyBatch } from './survey/tally';
