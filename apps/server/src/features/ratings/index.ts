export { ratingData } from './player-data';
export { skillAt } from './rating';
export { Ratings } from './service';
export { findChanges, findRatings, insertRatedSeats } from './store';
