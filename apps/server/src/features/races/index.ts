export { raceData } from './player-data';
export { hasFreeSeat, isDue, isUnderWay, lastFinishOf, phaseOf, type Race, seatOf } from './race';
export { Races, type StartedRace } from './service';
export { type RaceConsumer, SettledRaces } from './settled-store';
export { getRace, isPlayingIn, lockRace, RACE_JSON, raceFromJson, type RaceJson } from './store';
export { ownAttemptView, raceTimes, seatView } from './view';
