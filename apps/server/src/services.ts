import { Histories } from './accounts/histories';
import { Accounts } from './accounts/service';
import { Attempts } from './attempts/service';
import { Boards } from './boards/service';
import { Rounds } from './daily/rounds';
import { Daily } from './daily/service';
import { DealStock } from './deals/stock';
import type { Environment } from './environment';
import type { Auth } from './players/auth';
import { Profiles } from './players/profiles';
import { Players } from './players/service';
import { Races } from './races/service';
import { Replays } from './replays/service';
import { RoomReader } from './rooms/reader';
import { Rooms } from './rooms/service';

export interface Services {
  readonly players: Players;
  readonly profiles: Profiles;
  readonly accounts: Accounts;
  readonly histories: Histories;
  readonly deals: DealStock;
  readonly races: Races;
  readonly attempts: Attempts;
  readonly roomReader: RoomReader;
  readonly rooms: Rooms;
  readonly rounds: Rounds;
  readonly daily: Daily;
  readonly boards: Boards;
  readonly replays: Replays;
}

export function createServices(
  env: Environment,
  options: { auth: Auth; inviteOrigin: string | undefined; dealsForEachLevel: number },
): Services {
  const deals = new DealStock(env, options.dealsForEachLevel);
  const races = new Races(env);
  const rounds = new Rounds(env, deals);
  const daily = new Daily(env, rounds);
  const attempts = new Attempts(env, { race: races, hole: daily });
  const roomReader = new RoomReader(env, races, options.inviteOrigin);
  const histories = new Histories(env);
  return {
    players: new Players(env, options.auth),
    profiles: new Profiles(env, rounds),
    accounts: new Accounts(env, options.auth, histories),
    histories,
    deals,
    races,
    attempts,
    roomReader,
    rooms: new Rooms(env, { reader: roomReader, races, deals }),
    rounds,
    daily,
    boards: new Boards(env, rounds),
    replays: new Replays(env),
  };
}
