import { moderate } from '../operator/operator';
import { readSettings } from '../platform/settings';
import type { useWorld } from './world';

/** Ways to keep order in a world. */
export function useModeration(world: ReturnType<typeof useWorld>) {
  let accounts = 0;

  /** Runs one of the operator's commands, as from another process. */
  function command(order: Parameters<typeof moderate>[1]) {
    return moderate(readSettings(world.storage.variables), order);
  }

  async function member() {
    const client = await world.guest();
    const credentials = { username: `member${++accounts}`, password: 'correct horse' };
    await client.api.account.register.mutate(credentials);
    return Object.assign(client, { credentials });
  }

  async function moderator() {
    const client = await member();
    await world.server.db.player.update({
      where: { id: client.player.id },
      data: { moderator: true },
    });
    return client;
  }

  return { command, member, moderator };
}
