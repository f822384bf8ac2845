import { pysolDeal } from '@under-par/solver';

/** The peers' races are all on one deal, which the generator knows. */
export const DEAL = pysolDeal(1n);
export const RULES = 'wrap';
