export { dealByNumber } from './dealer';
export { Deals } from './service';
export { dealFromRow, openingOf, type StoredDeal } from './store';
