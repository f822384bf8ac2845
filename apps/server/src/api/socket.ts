import { Events } from '../platform/sockets/events';
import type { SocketApi } from '../platform/sockets/sockets';
import type { Services } from '../services';
import { handleAttempts } from './attempt-events';
import { handleRooms } from './room-events';

export function socketApi(services: Services): SocketApi {
  const events = new Events();
  handleAttempts(events, services.attempts);
  handleRooms(events, services);
  return {
    events,
    async identify(cookie) {
      const caller = await services.players.identify(cookie, { renew: false });
      return { playerId: caller?.player.id ?? null, sessionId: caller?.sessionId };
    },
  };
}
