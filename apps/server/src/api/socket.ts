import { refuse } from '@under-par/engine';
import {
  actInput,
  emptyInput,
  leaderboardInput,
  reactInput,
  tournamentHoleInput,
  tournamentInput,
  watchInput,
} from '@under-par/protocol';

import { Events } from '../platform/sockets/events';
import type { SocketApi } from '../platform/sockets/sockets';
import type { Services } from '../services';

export function socketApi(services: Services): SocketApi {
  const events = new Events();
  events.on('attempt:act', actInput, async (input, connection) => {
    if (connection.playerId === null) return refuse('no-player');
    const answer = await services.attempts.act(connection.playerId, input);
    if (answer.ok) connection.tellOtherTabs(answer.attempt);
    return answer;
  });
  events.on('room:watch', watchInput, (input, { socket }) =>
    services.roomWatches.watch(socket, input),
  );
  events.on('room:react', reactInput, async ({ code, reaction }, connection) => {
    const { playerId } = connection;
    if (playerId === null) return refuse('no-player');
    if ((await connection.use('reactions')) > 0) return refuse('too-many-reactions');
    return services.rooms.react(playerId, code, reaction);
  });
  events.on('queue:watch', emptyInput, (_input, { socket }) => services.queueWatches.watch(socket));
  events.on('tournament:watch', tournamentInput, ({ id }, { socket }) =>
    services.tournamentWatches.watch(socket, id),
  );
  events.on('tournament:start', tournamentHoleInput, async (input, { socket, playerId }) =>
    playerId === null
      ? refuse('no-player')
      : services.tournamentWatches.start(socket, playerId, input),
  );
  events.on('leaderboard:watch', leaderboardInput, (input, { socket }) =>
    services.leaderboardWatches.watch(socket, input),
  );
  return {
    events,
    async identify(cookie) {
      const caller = await services.sessions.identify(cookie, { renew: false });
      return { playerId: caller?.player.id ?? null, sessionId: caller?.sessionId };
    },
  };
}
