import type { RoomView } from '@under-par/protocol';

import type { Environment } from '../environment';
import { seatOf } from '../races/race';
import { updateSeat } from '../races/seat-store';
import type { Races } from '../races/service';
import type { RoomKeeper } from './keeper';
import { updateMember } from './member-store';
import type { RoomReader } from './reader';
import { memberOf, type RoomKey } from './room';

/** Whether the room has the caller down as away, or is keeping a seat for them. */
export function isExpected({ callerId, members, seats, reserved }: RoomView): boolean {
  const isOwn = ({ playerId }: { playerId: string }): boolean => playerId === callerId;
  return reserved || members.find(isOwn)?.away === true || seats.find(isOwn)?.absent === true;
}

/** Writes down which of a room's watchers are away from it, as their sockets tell. */
export class Whereabouts {
  constructor(
    private readonly env: Environment,
    private readonly uses: { keeper: RoomKeeper; reader: RoomReader; races: Races },
  ) {}

  /** The member watches from another page, or from a hidden tab. */
  async away(playerId: string, key: RoomKey): Promise<void> {
    await this.uses.keeper.keep(key, async ({ tx, room, now }) => {
      if (memberOf(room, playerId)?.awayAt !== null) return 'unchanged';
      await updateMember(tx, room.id, playerId, { awayAt: now });
      return 'changed';
    });
  }

  /** The member is looking at the room again, and takes up a seat that was kept for them. */
  async back(playerId: string, key: RoomKey): Promise<void> {
    await this.uses.keeper.keep(key, async ({ tx, room, race, now }) => {
      const own = memberOf(room, playerId);
      if (!own) return 'unchanged';
      await updateMember(tx, room.id, playerId, { awayAt: null });
      const seat = seatOf(race, playerId);
      if (seat && !seat.finalAt) await updateSeat(tx, seat.attemptId, { absent: false });
      else if (race && own.reserved) await this.uses.races.seat(tx, race, own, now);
      return 'changed';
    });
  }

  /**
   * A socket has closed. If its page was on show, the player's other tabs are taken to be away,
   * until one says otherwise. Should this fail, the room's next read sees who has gone.
   */
  gone(playerId: string, key: RoomKey, { wasShown }: { wasShown: boolean }): void {
    const note = async (): Promise<void> => {
      const stays =
        wasShown && (await this.env.announcer.watchers(key.code)).playerIds.has(playerId);
      await (stays ? this.away(playerId, key) : this.uses.reader.glance(key));
    };
    note().catch((error: unknown) => {
      this.env.log.warn({ err: error }, 'could not note who left a room');
    });
  }
}
