import type { Result } from '@under-par/engine';
import {
  type BotStrength,
  LIMITS,
  parseName,
  RACE_TIMES,
  type RaceSettings,
  type RefusalCode,
  type RoomView,
} from '@under-par/protocol';

import { after } from '../../platform/clock';
import { nextBots } from '../bots';
import type { Environment } from '../environment';
import { isHiddenName } from '../players';
import { isUnderWay, phaseOf, type Races, seatOf } from '../races';
import type { Edit, RoomAccess } from './access';
import { isAway, isPresent, lineupOf } from './attendance';
import { deleteMember, deleteRemoval, insertMembers, putRemoval, setStance } from './member-store';
import { isHost, isOwner, type LockedRoom, memberOf, newRoomCode, removalsLiftedBy } from './room';
import { startRace } from './start-race';
import { isCodeTaken, replaceCode, updateRoom } from './store';

type MemberKey = Readonly<{ code: string; playerId: string }>;
type Answer = Promise<Result<RoomView, RefusalCode>>;

/** What a room's host can do, and below that, its owner. */
export class Hosting {
  constructor(
    private readonly env: Pick<Environment, 'random'>,
    private readonly access: RoomAccess,
    private readonly races: Races,
  ) {}

  start(callerId: string, code: string): Answer {
    return this.#asHost(callerId, code, async (locked) => {
      if (isUnderWay(locked.race)) return undefined;
      if (lineupOf(locked).length === 0) return 'no-racers';
      await startRace(this.races, this.env.random, locked);
      return undefined;
    });
  }

  configure(callerId: string, code: string, settings: Partial<RaceSettings>): Answer {
    return this.#asHost(callerId, code, async ({ tx, room }) => {
      await updateRoom(tx, room.id, settings);
    });
  }

  addBot(callerId: string, code: string, strength: BotStrength): Answer {
    return this.#asHost(callerId, code, async (locked) => {
      if (lineupOf(locked).length >= LIMITS.seatsInRoom) return 'room-full';
      await addBots(locked, [strength]);
      return undefined;
    });
  }

  /** Sends a bot away, or a person for the evening. Only the owner ends a membership. */
  remove(callerId: string, { code, playerId }: MemberKey): Answer {
    return this.#asHost(callerId, code, async ({ tx, room, race, now }) => {
      const member = memberOf(room, playerId);
      if (!member) return 'unknown-member';
      if (playerId === callerId || playerId === room.ownerId) return 'cannot-remove';
      if (member.strength) await deleteMember(tx, room.id, playerId);
      else {
        await setStance(tx, room.id, playerId, 'out');
        await putRemoval(tx, room.id, playerId, after(now, RACE_TIMES.eveningMs));
      }
      if (race) await this.races.withdraw(tx, race, playerId, now, 'removed');
      return undefined;
    });
  }

  /** Stops waiting for a racer who is away. One who has come back meanwhile plays on. */
  endAttempt(callerId: string, { code, playerId }: MemberKey): Answer {
    return this.#asHost(callerId, code, async (locked) => {
      const { tx, room, race, now } = locked;
      const [member, seat] = [memberOf(room, playerId), seatOf(race, playerId)];
      if (!member) return 'unknown-member';
      if (seat && phaseOf(race, now) === 'running' && isAway(locked, member)) {
        await this.races.cutShort(tx, seat, now, 'ended');
      }
      return undefined;
    });
  }

  readmit(callerId: string, { code, playerId }: MemberKey): Answer {
    return this.access.command(code, callerId, async ({ tx, room }) => {
      if (!isHost(room, callerId) && !isOwner(room, callerId)) return 'not-host';
      const removal = room.removals.find((one) => one.playerId === playerId);
      if (removal && !removalsLiftedBy(room, callerId).includes(removal)) return 'not-owner';
      await deleteRemoval(tx, room.id, playerId);
      return undefined;
    });
  }

  /** Hands the role to a person who is present. The owner can too, so as to take it back. */
  passHost(callerId: string, { code, playerId }: MemberKey): Answer {
    return this.access.command(code, callerId, async (locked) => {
      const { tx, room } = locked;
      if (!isHost(room, callerId) && !isOwner(room, callerId)) return 'not-host';
      const next = memberOf(room, playerId);
      if (!next || next.strength || !isPresent(locked, next)) return 'unknown-member';
      await updateRoom(tx, room.id, { hostId: playerId });
      return undefined;
    });
  }

  async rename(callerId: string, code: string, text: string): Answer {
    const name = parseName(text, 'gathering');
    if (!name.ok) return name;
    return this.#asOwner(callerId, code, async ({ tx, room }) => {
      if (isHiddenName(room, name.value)) return 'name-not-allowed';
      await updateRoom(tx, room.id, { name: name.value });
      return undefined;
    });
  }

  /** Ends a membership, and keeps that player out until the owner lets them back in. */
  expel(callerId: string, { code, playerId }: MemberKey): Answer {
    return this.#asOwner(callerId, code, async ({ tx, room, race, now }) => {
      if (memberOf(room, playerId)?.strength !== null) return 'unknown-member';
      if (playerId === callerId) return 'cannot-remove';
      await deleteMember(tx, room.id, playerId);
      await putRemoval(tx, room.id, playerId, null);
      if (race) await this.races.withdraw(tx, race, playerId, now, 'removed');
      return undefined;
    });
  }

  /** Gives the room a new code. The old one goes on working for its members, and nobody else. */
  renewCode(callerId: string, code: string): Answer {
    return this.#asOwner(callerId, code, async ({ tx, room }) => {
      let next = room.code;
      while (await isCodeTaken(tx, next)) next = newRoomCode(this.env.random);
      await replaceCode(tx, room, next);
    });
  }

  #asHost(callerId: string, code: string, edit: Edit): Answer {
    return this.access.command(code, callerId, (locked) =>
      isHost(locked.room, callerId) ? edit(locked) : Promise.resolve('not-host'),
    );
  }

  #asOwner(callerId: string, code: string, edit: Edit): Answer {
    return this.access.command(code, callerId, (locked) =>
      isOwner(locked.room, callerId) ? edit(locked) : Promise.resolve('not-owner'),
    );
  }
}

/** Adds one bot of each of these strengths. */
export async function addBots(
  { tx, room, now }: LockedRoom,
  strengths: readonly BotStrength[],
): Promise<void> {
  const takenIds = room.members.map(({ playerId }) => playerId);
  await insertMembers(tx, room.id, await nextBots(tx, strengths, takenIds, now), now);
}
