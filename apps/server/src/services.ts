import { Attempts } from './attempts/service';
import { DealStock } from './deals/stock';
import type { Environment } from './environment';
import type { Auth } from './players/auth';
import { Players } from './players/service';
import { Races } from './races/service';
import { Replays } from './replays/service';
import { RoomReader } from './rooms/reader';
import { Rooms } from './rooms/service';

export interface Services {
  readonly players: Players;
  readonly deals: DealStock;
  readonly races: Races;
  readonly attempts: Attempts;
  readonly roomReader: RoomReader;
  readonly rooms: Rooms;
  readonly replays: Replays;
}

export function createServices(
  env: Environment,
  options: { auth: Auth; inviteOrigin: string | undefined; dealsForEachLevel: number },
): Services {
  const deals = new DealStock(env, options.dealsForEachLevel);
  const races = new Races(env);
  const attempts = new Attempts(env, { race: races });
  const roomReader = new RoomReader(env, races, options.inviteOrigin);
  return {
    players: new Players(env, options.auth),
    deals,
    races,
    attempts,
    roomReader,
    rooms: new Rooms(env, { reader: roomReader, races, deals }),
    replays: new Replays(env),
  };
}
