// Clients that make the calls that the pages make, cheaply enough to run by the thousand.
export { Browser, type BrowserOptions, type Kind, type Timing } from './browser';
export { playMedal } from './daily-pages';
export {
  gather,
  type PauseMs,
  playDaily,
  raceAndRematch,
  raceBots,
  raceRated,
  start,
} from './journeys';
export { HomePage, type RoomPage } from './pages';
export { LightSocket, ReconnectingSocket, RETRY_MS } from './socket';
export { Strategy, type Style } from './strategy';
export { playTournament } from './tournament-page';
export { RELEASE, TODAY, type Version } from './versions';
