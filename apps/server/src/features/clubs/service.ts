import { ok, type Result } from '@under-par/engine';
import type {
  ClubRaces,
  ClubSummary,
  ClubView,
  RefusalCode,
  TournamentSummary,
} from '@under-par/protocol';

import type { Challenges } from '../challenges';
import type { Environment } from '../environment';
import { countWins, findPastRaces, peopleOf, removalsLiftedBy, type RoomAccess } from '../rooms';
import { findNextOfRoom, findTournamentsOfRoom } from '../tournaments';
import { findClubsOf } from './store';

const RACES_IN_PAGE = 10;

/** What lasts in a room: members, past races, challenges and tournaments. These reads mark nobody present. */
export class Clubs {
  constructor(
    private readonly env: Environment,
    private readonly rooms: RoomAccess,
    private readonly challenges: Challenges,
  ) {}

  mine(playerId: string): Promise<ClubSummary[]> {
    return findClubsOf(this.env.db, playerId, this.env.clock.now());
  }

  async get(callerId: string | null, code: string): Promise<Result<ClubView, RefusalCode>> {
    const found = await this.rooms.find(code, callerId);
    if (!found.ok) return found;
    const { room } = await this.rooms.read(found.value);
    // The link has been renewed meanwhile, so it may no longer lead this player here.
    if (room.code !== found.value.code) return this.get(callerId, code);
    const wins = await countWins(this.env.db, room.id);
    return ok({
      code: room.code,
      name: room.name,
      ownerId: room.ownerId,
      members: peopleOf(room)
        .map(({ playerId, name }) => ({ playerId, name, wins: wins.get(playerId) ?? 0 }))
        .sort((a, b) => b.wins - a.wins || a.name.localeCompare(b.name)),
      removed: removalsLiftedBy(room, callerId).map(({ playerId, name }) => ({ playerId, name })),
      challenges: await this.challenges.postedIn(room.id, callerId),
      tournaments: await findTournamentsOfRoom(this.env.db, room.id, this.env.clock.now()),
    });
  }

  async nextTournament(
    callerId: string | null,
    code: string,
  ): Promise<Result<TournamentSummary | null, RefusalCode>> {
    const { db, clock } = this.env;
    const found = await this.rooms.find(code, callerId);
    return found.ok ? ok(await findNextOfRoom(db, found.value.id, clock.now())) : found;
  }

  async races(
    callerId: string | null,
    code: string,
    before?: number,
  ): Promise<Result<ClubRaces, RefusalCode>> {
    const found = await this.rooms.find(code, callerId);
    if (!found.ok) return found;
    const races = await findPastRaces(this.env.db, found.value.id, {
      before,
      count: RACES_IN_PAGE,
    });
    const oldest = races.at(-1)?.number ?? 1;
    return ok({ races, next: oldest > 1 ? oldest : null });
  }
}
