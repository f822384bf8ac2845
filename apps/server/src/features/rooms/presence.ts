import type { RoomView } from '@under-par/protocol';

import type { Environment } from '../environment';
import { type Races, seatOf } from '../races';
import type { RoomAccess } from './access';
import { updateMember } from './member-store';
import { memberOf, type RoomKey } from './room';

/** Whether the room has the caller down as away, or is keeping a seat for them. */
export function isExpected({ callerId, members, seats, reserved }: RoomView): boolean {
  const isOwn = ({ playerId }: { playerId: string }): boolean => playerId === callerId;
  return reserved || members.find(isOwn)?.away === true || seats.find(isOwn)?.absent === true;
}

/** Writes down which of a room's watchers are away from it, as their sockets report. */
export class RoomPresence {
  constructor(
    private readonly env: Pick<Environment, 'log'>,
    private readonly access: RoomAccess,
    private readonly races: Races,
  ) {}

  /** The member watches from another page, or from a hidden tab. */
  async away(playerId: string, key: RoomKey): Promise<void> {
    await this.access.update(key, async ({ tx, room, now }) => {
      const isHere = memberOf(room, playerId)?.awayAt === null;
      if (isHere) await updateMember(tx, room.id, playerId, { awayAt: now });
    });
  }

  /** The member is looking at the room again, and takes up a seat that was kept for them. */
  async back(playerId: string, key: RoomKey): Promise<void> {
    await this.access.update(key, async ({ tx, room, race, now }) => {
      const own = memberOf(room, playerId);
      if (!own) return;
      await updateMember(tx, room.id, playerId, { awayAt: null });
      const seat = seatOf(race, playerId);
      if (seat && !seat.finalAt) await this.races.markPresent(tx, seat.attemptId);
      else if (race && own.reserved) await this.races.seat(tx, race, own, now);
    });
  }

  /**
   * A socket has closed. If its page was on show, the player's other tabs are taken to be away
   * until one says otherwise. Should this fail, the room's next read sees who has gone.
   */
  async gone(playerId: string, key: RoomKey, { wasShown }: { wasShown: boolean }): Promise<void> {
    try {
      const { watchers } = await this.access.upToDate(key);
      if (wasShown && watchers.has(playerId)) await this.away(playerId, key);
    } catch (error) {
      this.env.log.warn({ err: error }, 'could not note who left a room');
    }
  }
}
