import { refuse } from '@under-par/engine';
import { actInput } from '@under-par/protocol';

import type { Connection } from '../http/connection';
import type { Attempts } from './service';

export function handleAttempts(connection: Connection, attempts: Attempts): void {
  const { playerId } = connection;

  connection.on('attempt:act', actInput, async (input) => {
    if (playerId === null) return refuse('no-player');
    const answer = await attempts.act(playerId, input);
    if (answer.ok) connection.tellOtherTabs(answer.attempt);
    return answer;
  });
}
