export { afterDuel, isProvisional, NEW_PLAYER, type Skill } from './glicko';
export { ratingData } from './player-data';
export { skillAt } from './rating';
export { findRecentRivals, voidRatedRaces } from './refund-store';
export { Ratings } from './service';
export { findChanges, findRatings, insertRatedSeats } from './store';
