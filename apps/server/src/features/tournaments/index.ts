export { Boards } from './boards';
export { reviseTournamentsOf } from './entry-store';
export { Organising } from './organising';
export { tournamentData } from './player-data';
export { Tournaments } from './service';
export {
  findNextOfRoom,
  findTournament,
  setTournamentNameHidden,
  findTournamentsOfRoom,
  lockTournamentsOf,
} from './store';
export { Timekeeper } from './timekeeper';
export { TournamentWatches } from './watches';
export { WeeklyOpen } from './weekly-open';
export { parseId as parseTournamentId } from './tournament';
