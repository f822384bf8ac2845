import type { PlayerData } from '../players';
import { isPlayingIn, type Races } from '../races';
import { deleteTickets, findTicket, lockTickets, saveTicket } from './store';
import { isWaiting, ratedRaceOf, type Ticket } from './ticket';

export function queueData(races: Races): PlayerData {
  return {
    async lock(tx, playerIds) {
      await lockTickets(tx, playerIds);
    },

    /** One ticket stays: a race in play before a place in the queue. The other's race is left. */
    async merge(tx, { fromId, toId, now }) {
      const claimOf = async (ticket: Ticket | undefined): Promise<number> => {
        if (!ticket) return 0;
        const raceId = ratedRaceOf(ticket);
        if (raceId && (await isPlayingIn(tx, raceId, ticket.playerId, now))) return 3;
        return isWaiting(ticket, now) ? 2 : 1;
      };
      const [guest, own] = [await findTicket(tx, fromId), await findTicket(tx, toId)];
      const isGuestsKept = (await claimOf(guest)) > (await claimOf(own));
      const [kept, dropped] = isGuestsKept ? [guest, own] : [own, guest];
      // Two seats in one race are a clash, which has its own rule.
      if (dropped?.raceId && dropped.raceId !== kept?.raceId) {
        await races.retire(tx, dropped.raceId, dropped.playerId, now);
      }
      await deleteTickets(tx, [fromId]);
      if (kept) await saveTicket(tx, { ...kept, playerId: toId });
    },

    erase: (tx, playerId) => deleteTickets(tx, [playerId]),

    export: async (db, playerId) => ({ ticket: (await findTicket(db, playerId)) ?? null }),
  };
}
