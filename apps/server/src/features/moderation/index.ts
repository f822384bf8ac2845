export { carryOut, type Order, type Outcome } from './service';
export type { FoundPlayer } from './store';
