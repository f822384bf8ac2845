// What a player's page does with its socket.
import type { RoomView, WatchAnswer } from '@under-par/protocol';
import { expect, vi } from 'vitest';

import type { Client } from './client';

/** Watches a room from its own page, or from another page or a hidden tab. */
export async function watchFrom(
  where: 'room' | 'elsewhere',
  player: Client,
  code: string,
): Promise<RoomView> {
  const input = { code, away: where === 'elsewhere' };
  const answer = (await player.emit('room:watch', input)) as WatchAnswer;
  if (!answer.ok) throw new Error(`The watch was refused as ${answer.code}`);
  return answer.room;
}

/** Drops a player's link, and waits until the room has noticed. */
export async function closePage(player: Client, witness: Client, code: string): Promise<void> {
  player.close();
  await vi.waitFor(
    async () => {
      const { members } = await watchFrom('room', witness, code);
      const member = members.find(({ playerId }) => playerId === player.player.id);
      expect(member).toMatchObject({ online: false });
    },
    { timeout: 20_000 },
  );
}
