export { Client, refusalOf } from './client';
export { cardsIn, scout, upToPlay } from './lines';
export { createStorage, type Storage } from './storage';
