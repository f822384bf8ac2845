export { RoomAccess } from './access';
export { Hosting } from './hosting';
export { IdleTimer } from './idle-timer';
export { standDown } from './member-store';
export { announceToRoomsOf, roomData } from './player-data';
export { RoomPresence } from './presence';
export { countWins, findPastRaces } from './race-store';
export { newRoomCode, peopleOf, removalsLiftedBy } from './room';
export { Rooms } from './service';
export {
  clearRooms,
  findMemberIds,
  noteChallenge,
  noteTournament,
  setRoomNameHidden,
} from './store';
export { RoomWatches } from './watches';
