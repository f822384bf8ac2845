import { refuse } from '@under-par/engine';
import { actInput } from '@under-par/protocol';

import type { Attempts } from '../features/attempts/service';
import type { Events } from '../platform/sockets/events';

export function handleAttempts(events: Events, attempts: Attempts): void {
  events.on('attempt:act', actInput, async (input, connection) => {
    if (connection.playerId === null) return refuse('no-player');
    const answer = await attempts.act(connection.playerId, input);
    if (answer.ok) connection.tellOtherTabs(answer.attempt);
    return answer;
  });
}
