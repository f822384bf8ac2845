import { createShardedAdapter } from '@socket.io/redis-adapter';

import { KEY_PREFIX, type RedisLink } from '../redis';

/**
 * socket.io's adapter with a Redis channel for each room, so a node hears only of those that its
 * own sockets are in.
 */
export function redisAdapter(link: RedisLink): ReturnType<typeof createShardedAdapter> {
  return createShardedAdapter(hastyPublisher(link), lastingSubscriber(link), {
    channelPrefix: KEY_PREFIX,
  });
}

/** The adapter would hold a message back from this node's own sockets until Redis had taken it. */
function hastyPublisher({ commands }: RedisLink) {
  return {
    spublish(channel: string, message: string): Promise<void> {
      // A Redis that is out of memory still passes messages on.
      if (commands.status === 'ready') commands.spublish(channel, message).catch(() => undefined);
      return Promise.resolve();
    },
  };
}

/**
 * The adapter drops the promise of a subscription, so one made while Redis is away would end the
 * process. This remembers what is wanted, and asks for it again on each return.
 */
function lastingSubscriber(link: RedisLink) {
  const { subscriber } = link;
  const wanted = new Set<string>();
  const subscribe = (channel: string): void => {
    subscriber.ssubscribe(channel).catch(() => undefined);
  };
  subscriber.on('ready', () => wanted.forEach(subscribe));

  return {
    on: subscriber.on.bind(subscriber),
    ssubscribe(channel: string): void {
      wanted.add(channel);
      subscribe(channel);
    },
    sunsubscribe(channel: string): void {
      wanted.delete(channel);
      subscriber.sunsubscribe(channel).catch(() => undefined);
    },
  };
}
