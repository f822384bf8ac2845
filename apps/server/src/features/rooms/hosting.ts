import { type BotStrength, LIMITS, RACE_TIMES, type RaceSettings } from '@under-par/protocol';

import { after } from '../../platform/clock';
import { nextBot } from '../bots/roster';
import { ensureBot } from '../bots/store';
import { isUnderWay, phaseOf, seatOf } from '../races/race';
import type { Races } from '../races/service';
import { isAway, isPresent, lineupOf } from './attendance';
import type { Change, Locked } from './keeper';
import { deleteMember, deleteRemoval, insertMember, putRemoval, setStance } from './member-store';
import { isHost, isOwner, memberOf, removalsLiftedBy } from './room';
import { updateRoom } from './store';

/** What the host can do, each as a change for the keeper to make. */
export class Hosting {
  constructor(private readonly races: Races) {}

  configure(callerId: string, settings: Partial<RaceSettings>): Change {
    return asHost(callerId, async ({ tx, room }) => {
      await updateRoom(tx, room.id, settings);
      return 'changed';
    });
  }

  start(callerId: string): Change {
    return asHost(callerId, (locked) => {
      if (isUnderWay(locked.race)) return Promise.resolve('unchanged');
      return Promise.resolve(lineupOf(locked).length > 0 ? 'start' : 'no-racers');
    });
  }

  addBot(callerId: string, strength: BotStrength): Change {
    return asHost(callerId, async (locked) => {
      if (lineupOf(locked).length >= LIMITS.seatsInRoom) return 'room-full';
      await seatBot(locked, strength);
      return 'changed';
    });
  }

  /** Sends a bot away, or a person for the evening. Only the owner ends a membership. */
  remove(callerId: string, playerId: string): Change {
    return asHost(callerId, async ({ tx, room, race, now }) => {
      const member = memberOf(room, playerId);
      if (!member) return 'unknown-member';
      if (playerId === callerId || playerId === room.ownerId) return 'cannot-remove';
      if (member.strength) await deleteMember(tx, room.id, playerId);
      else {
        await setStance(tx, room.id, playerId, 'out');
        await putRemoval(tx, room.id, playerId, after(now, RACE_TIMES.eveningMs));
      }
      if (race) await this.races.withdraw(tx, race, playerId, now, 'removed');
      return 'changed';
    });
  }

  /** Stops waiting for a racer who is away. One who has come back meanwhile plays on. */
  endAttempt(callerId: string, playerId: string): Change {
    return asHost(callerId, async (locked) => {
      const { tx, room, race, now } = locked;
      const member = memberOf(room, playerId);
      if (!member) return 'unknown-member';
      if (!race || phaseOf(race, now) !== 'running') return 'unchanged';
      const seat = seatOf(race, playerId);
      if (!seat || !isAway(locked, member)) return 'unchanged';
      const held = { raceId: race.id, attemptId: seat.attemptId };
      return (await this.races.cutShort(tx, held, now, 'ended')) ? 'changed' : 'unchanged';
    });
  }

  readmit(callerId: string, playerId: string): Change {
    return async ({ tx, room }) => {
      if (!isHost(room, callerId) && !isOwner(room, callerId)) return 'not-host';
      const isTheirs = (removal: { playerId: string }): boolean => removal.playerId === playerId;
      if (!room.removals.some(isTheirs)) return 'unchanged';
      if (!removalsLiftedBy(room, callerId).some(isTheirs)) return 'not-owner';
      await deleteRemoval(tx, room.id, playerId);
      return 'changed';
    };
  }

  /** Hands the role to a person who is present. The owner can do this too, so as to take it back. */
  pass(callerId: string, playerId: string): Change {
    return async (locked) => {
      const { tx, room } = locked;
      if (!isHost(room, callerId) && !isOwner(room, callerId)) return 'not-host';
      const heir = memberOf(room, playerId);
      if (!heir || heir.strength || !isPresent(locked, heir)) return 'unknown-member';
      await updateRoom(tx, room.id, { hostId: playerId });
      return 'changed';
    };
  }
}

export async function seatBot({ tx, room, now }: Locked, strength: BotStrength): Promise<void> {
  const bot = nextBot(
    strength,
    room.members.map(({ playerId }) => playerId),
  );
  await ensureBot(tx, bot, now);
  await insertMember(tx, room.id, { playerId: bot.playerId, strength }, now);
}

function asHost(callerId: string, change: Change): Change {
  return (locked) => (isHost(locked.room, callerId) ? change(locked) : Promise.resolve('not-host'));
}
