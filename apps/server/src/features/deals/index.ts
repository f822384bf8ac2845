export { dealByNumber } from './dealer';
export { Deals } from './service';
export { dealFromRow, findDeal, insertDeal, openingOf, type StoredDeal } from './store';
