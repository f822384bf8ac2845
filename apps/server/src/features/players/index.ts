export { guestName } from './guest-name';
export type { Clash, PlayerData } from './player-data';
export {
  deletePlayers,
  ensureBotPlayer,
  findPerson,
  insertPlayer,
  lockPlayers,
  markDeleted,
  markMerged,
  markSeen,
  setNameHidden,
  updateName,
  wasSeenSince,
} from './store';
