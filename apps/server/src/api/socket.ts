import { refuse } from '@under-par/engine';
import { actInput } from '@under-par/protocol';

import { Events } from '../platform/sockets/events';
import type { SocketApi } from '../platform/sockets/sockets';
import type { Services } from '../services';
import { handleRooms } from './room-events';

export function socketApi(services: Services): SocketApi {
  const events = new Events();
  events.on('attempt:act', actInput, async (input, connection) => {
    if (connection.playerId === null) return refuse('no-player');
    const answer = await services.attempts.act(connection.playerId, input);
    if (answer.ok) connection.tellOtherTabs(answer.attempt);
    return answer;
  });
  handleRooms(events, services);
  return {
    events,
    async identify(cookie) {
      const caller = await services.sessions.identify(cookie, { renew: false });
      return { playerId: caller?.player.id ?? null, sessionId: caller?.sessionId };
    },
  };
}
