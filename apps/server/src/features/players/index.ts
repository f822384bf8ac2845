export { guestName } from './guest-name';
export type { Clash, PlayerData } from './player-data';
export {
  deletePlayers,
  ensureBotPlayers,
  findPerson,
  insertPlayer,
  lockExisting,
  lockOwners,
  lockPlayers,
  markDeleted,
  markMerged,
  markSeen,
  setNameHidden,
  updateName,
  wasSeenSince,
} from './store';
