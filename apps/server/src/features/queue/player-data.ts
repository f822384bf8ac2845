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
      const [guest, own] = [await findTicket(tx, fromId), await findTicket(tx, toId)];
      const isRacing = async (ticket: Ticket | undefined): Promise<boolean> => {
        const raceId = ratedRaceOf(ticket);
        return ticket && raceId ? isPlayingIn(tx, raceId, ticket.playerId, now) : false;
      };
      const isGuestsKept =
        !own ||
        (!(await isRacing(own)) &&
          ((await isRacing(guest)) || (isWaiting(guest, now) && !isWaiting(own, now))));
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
