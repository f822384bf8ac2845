import { refuse } from '@under-par/engine';
import { actInput } from '@under-par/protocol';

import { playerChannel } from '../http/channels';
import type { Connection } from '../http/connection';
import type { Attempts } from './service';

export function handleAttempts(connection: Connection, attempts: Attempts): void {
  const { socket, playerId } = connection;

  connection.on('attempt:act', actInput, async (input) => {
    if (playerId === null) return refuse('no-player');
    const answer = await attempts.act(playerId, input);
    if (answer.ok) socket.to(playerChannel(playerId)).emit('attempt:changed', answer.attempt);
    return answer;
  });
}
