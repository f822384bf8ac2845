export { isDealNumber, MAX_DEAL_NUMBER } from './deal-number';
export { type Hint, hint, lastWinnable } from './hint';
export { numberedDeal } from './numbered-deal';
export { MAX_PYSOL_NUMBER, pysolDeal } from './pysol';
export {
  type Backend,
  backend,
  perfectScore,
  type Solution,
  solve,
  solveInTypeScript,
} from './solution';
export { findVettedDeal, vet, type VettedDeal } from './vetting';
