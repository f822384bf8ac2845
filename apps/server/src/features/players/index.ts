export { type Block, blockData, Blocks, findBlocksAmong } from './blocks';
export { guestName } from './guest-name';
export { isHiddenName, withNameHidden } from './hidden-name';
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
  type Person,
  setNameHidden,
  setRights,
  updateName,
  wasSeenSince,
} from './store';
