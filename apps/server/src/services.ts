// Wires the features together. This is the only place that knows all of them.
import { accountData, Accounts, type Auth, PlayerLifecycle, Sessions } from './features/accounts';
import { attemptData, Attempts } from './features/attempts';
import { Bots, dropTurns } from './features/bots';
import { challengeData, Challenges } from './features/challenges';
import { Clubs } from './features/clubs';
import { Daily, dailyData, LeaderboardPages, LeaderboardWatches, Rounds } from './features/daily';
import { Deals } from './features/deals';
import type { Environment } from './features/environment';
import { Profiles } from './features/profiles';
import { raceData, Races, SettledRaces } from './features/races';
import { Forks, Replays, Shares } from './features/replays';
import {
  Hosting,
  IdleTimer,
  RoomAccess,
  roomData,
  RoomPresence,
  Rooms,
  RoomWatches,
} from './features/rooms';
import { soloData, SoloHistories } from './features/solo';
import { Upkeep } from './features/upkeep';

export type Services = ReturnType<typeof createServices>;

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- it defines `Services`
export function createServices(env: Environment, auth: Auth, dealsForEachLevel: number) {
  const deals = new Deals(env, dealsForEachLevel);
  const settledRaces = new SettledRaces(env.db, { bots: dropTurns });
  const races = new Races(env, deals, settledRaces);
  const rounds = new Rounds(env, deals);
  const daily = new Daily(env, rounds);
  const attempts = new Attempts(env, { race: races, hole: daily, challenge: null, shared: null });
  const roomAccess = new RoomAccess(env, races);
  const roomPresence = new RoomPresence(env, roomAccess, races);
  const idleTimer = new IdleTimer(env, roomAccess, races);
  const challenges = new Challenges(env, deals, roomAccess);
  const leaderboards = new LeaderboardPages(env, rounds);
  const leaderboardWatches = new LeaderboardWatches(env, leaderboards);
  const forks = new Forks(env);
  const playerData = [
    accountData,
    challengeData,
    dailyData,
    roomData(env),
    raceData,
    soloData,
    attemptData,
  ];
  const lifecycle = new PlayerLifecycle(env, playerData);
  const sessions = new Sessions(env, auth, lifecycle);
  return {
    deals,
    attempts,
    races,
    roomAccess,
    rooms: new Rooms(env, roomAccess, races),
    hosting: new Hosting(env, roomAccess, races),
    roomWatches: new RoomWatches(env, roomAccess, roomPresence, idleTimer),
    idleTimer,
    clubs: new Clubs(env, roomAccess, challenges),
    challenges,
    daily,
    leaderboards,
    leaderboardWatches,
    profiles: new Profiles(env, rounds),
    replays: new Replays(env),
    forks,
    shares: new Shares(env),
    solo: new SoloHistories(env),
    lifecycle,
    sessions,
    accounts: new Accounts(env, auth, sessions, lifecycle),
    // Each gets a sweeper, which the log calls by this name.
    dueWork: {
      races,
      'settled races': settledRaces,
      rooms: roomAccess,
      idlers: idleTimer,
      bots: new Bots(env, attempts),
      attempts,
      rounds,
      leaderboards: leaderboardWatches,
      forks,
      upkeep: new Upkeep(env, lifecycle),
    },
  };
}
