import type { Auth } from './features/accounts/auth';
import { Histories } from './features/accounts/histories';
import { Accounts } from './features/accounts/service';
import { Attempts } from './features/attempts/service';
import { Bots } from './features/bots/service';
import { Challenges } from './features/challenges/service';
import { Clubs } from './features/clubs/service';
import { Rounds } from './features/daily/rounds';
import { Daily } from './features/daily/service';
import { DealStock } from './features/deals/stock';
import type { Environment } from './features/environment';
import { Boards } from './features/leaderboards/service';
import { Profiles } from './features/players/profiles';
import { Players } from './features/players/service';
import { Races } from './features/races/service';
import { Replays } from './features/replays/service';
import { Hosting } from './features/rooms/hosting';
import { Idlers } from './features/rooms/idlers';
import { RoomKeeper } from './features/rooms/keeper';
import { RoomReader } from './features/rooms/reader';
import { Rooms } from './features/rooms/service';
import { Whereabouts } from './features/rooms/whereabouts';
import { SoloHistories } from './features/solo/service';
import { Upkeep } from './features/upkeep/service';

export interface Services {
  readonly players: Players;
  readonly profiles: Profiles;
  readonly accounts: Accounts;
  readonly histories: Histories;
  readonly deals: DealStock;
  readonly races: Races;
  readonly attempts: Attempts;
  readonly roomKeeper: RoomKeeper;
  readonly roomReader: RoomReader;
  readonly rooms: Rooms;
  readonly whereabouts: Whereabouts;
  readonly idlers: Idlers;
  readonly hosting: Hosting;
  readonly clubs: Clubs;
  readonly challenges: Challenges;
  readonly bots: Bots;
  readonly rounds: Rounds;
  readonly daily: Daily;
  readonly boards: Boards;
  readonly replays: Replays;
  readonly solo: SoloHistories;
  readonly upkeep: Upkeep;
}

export function createServices(
  env: Environment,
  options: { auth: Auth; inviteOrigin: string | undefined; dealsForEachLevel: number },
): Services {
  const deals = new DealStock(env, options.dealsForEachLevel);
  const races = new Races(env);
  const rounds = new Rounds(env, deals);
  const daily = new Daily(env, rounds);
  const { inviteOrigin } = options;
  const keeper = new RoomKeeper(env, races, deals);
  const reader = new RoomReader(env, keeper, inviteOrigin);
  const challenges = new Challenges(env, { deals, keeper, inviteOrigin });
  const attempts = new Attempts(env, { race: races, hole: daily, challenge: challenges });
  const histories = new Histories(env);
  return {
    players: new Players(env, options.auth),
    profiles: new Profiles(env, rounds),
    accounts: new Accounts(env, options.auth, histories),
    histories,
    deals,
    races,
    attempts,
    roomKeeper: keeper,
    roomReader: reader,
    rooms: new Rooms(env, { keeper, reader, races }),
    whereabouts: new Whereabouts(env, { keeper, reader, races }),
    idlers: new Idlers(env, races),
    hosting: new Hosting(races),
    clubs: new Clubs(env, { keeper, races }),
    challenges,
    bots: new Bots(env, attempts),
    rounds,
    daily,
    boards: new Boards(env, rounds),
    replays: new Replays(env),
    solo: new SoloHistories(env),
    upkeep: new Upkeep(env, histories),
  };
}
