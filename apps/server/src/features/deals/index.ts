export { dealByNumber } from './dealer';
export { Deals } from './service';
export { dealFromRow, insertDeal, openingOf, type StoredDeal } from './store';
