import { ok, type Result } from '@under-par/engine';
import {
  type ClubRaces,
  type ClubSummary,
  type ClubView,
  parseName,
  type RefusalCode,
} from '@under-par/protocol';

import { summaryOf } from '../challenges/challenge';
import { findPostedChallenges } from '../challenges/store';
import type { Environment } from '../environment';
import { findPastRaces, findTally } from '../races/history-store';
import type { Races } from '../races/service';
import type { Change, RoomKeeper } from '../rooms/keeper';
import { deleteMember, putRemoval } from '../rooms/member-store';
import { isOwner, memberOf, newRoomCode, peopleOf, removalsLiftedBy } from '../rooms/room';
import { getRoom, isCodeTaken, replaceCode, updateRoom } from '../rooms/store';
import { findClubsOf } from './store';

type Answer<Value = ClubView> = Promise<Result<Value, RefusalCode>>;

const RACES_IN_PAGE = 10;

/** The side of a room that lasts: its name, link, members and history. Reading it is no presence. */
export class Clubs {
  constructor(
    private readonly env: Environment,
    private readonly uses: { keeper: RoomKeeper; races: Races },
  ) {}

  mine(playerId: string): Promise<ClubSummary[]> {
    return findClubsOf(this.env.db, playerId, this.env.clock.now());
  }

  async get(playerId: string | null, code: string): Answer {
    const found = await this.uses.keeper.find(code, playerId);
    return found.ok ? ok(await this.#view(found.value.id, playerId)) : found;
  }

  async races(playerId: string | null, code: string, before?: number): Answer<ClubRaces> {
    const found = await this.uses.keeper.find(code, playerId);
    if (!found.ok) return found;
    const page = { before, count: RACES_IN_PAGE };
    const races = await findPastRaces(this.env.db, found.value.id, page);
    const oldest = races.at(-1)?.number ?? 1;
    return ok({ races, next: oldest > 1 ? oldest : null });
  }

  async rename(callerId: string, code: string, text: string): Answer {
    const name = parseName(text);
    if (!name.ok) return name;
    return this.#asOwner(callerId, code, async ({ tx, room }) => {
      await updateRoom(tx, room.id, { name: name.value });
      return 'changed';
    });
  }

  /** Ends a membership, and keeps that player out until the owner lets them back in. */
  remove(callerId: string, code: string, playerId: string): Answer {
    return this.#asOwner(callerId, code, async ({ tx, room, race, now }) => {
      if (memberOf(room, playerId)?.strength !== null) return 'unknown-member';
      if (playerId === callerId) return 'cannot-remove';
      await deleteMember(tx, room.id, playerId);
      await putRemoval(tx, room.id, playerId, null);
      if (race) await this.uses.races.withdraw(tx, race, playerId, now, 'removed');
      return 'changed';
    });
  }

  /** Gives the room a new code. The old one goes on working for its members, and nobody else. */
  renew(callerId: string, code: string): Answer {
    return this.#asOwner(callerId, code, async ({ tx, room }) => {
      let next = room.code;
      while (await isCodeTaken(tx, next)) next = newRoomCode(this.env.random);
      await replaceCode(tx, room, next);
      return 'changed';
    });
  }

  async #asOwner(callerId: string, code: string, change: Change): Answer {
    const done = await this.uses.keeper.command(code, callerId, (locked) =>
      isOwner(locked.room, callerId) ? change(locked) : Promise.resolve('not-owner'),
    );
    return done.ok ? ok(await this.#view(done.value.id, callerId)) : done;
  }

  async #view(id: string, callerId: string | null): Promise<ClubView> {
    const { db, clock } = this.env;
    const now = clock.now();
    const room = await getRoom(db, id, now);
    const wins = new Map((await findTally(db, id, 1)).map((row) => [row.playerId, row.wins]));
    const challenges = await findPostedChallenges(db, id, callerId);
    return {
      code: room.code,
      name: room.name,
      ownerId: room.ownerId,
      members: peopleOf(room)
        .map(({ playerId, name }) => ({ playerId, name, wins: wins.get(playerId) ?? 0 }))
        .sort((a, b) => b.wins - a.wins || a.name.localeCompare(b.name)),
      removed: removalsLiftedBy(room, callerId).map(({ playerId, name }) => ({ playerId, name })),
      challenges: challenges.map((challenge) => summaryOf(challenge, now)),
    };
  }
}
