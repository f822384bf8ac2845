import { createShardedAdapter } from '@socket.io/redis-adapter';

import { KEY_PREFIX, type RedisConnections } from '../redis';

/**
 * socket.io's adapter with a Redis channel for each room, so a node gets the events only of those
 * that its own sockets are in. Every node is told the code of a room that has changed.
 */
export function redisAdapter(redis: RedisConnections): ReturnType<typeof createShardedAdapter> {
  return createShardedAdapter(nonBlockingPublisher(redis), resubscribingSubscriber(redis), {
    channelPrefix: KEY_PREFIX,
  });
}

/** Resolves at once, because the adapter delivers to this node's own sockets only after that. */
function nonBlockingPublisher({ commands }: RedisConnections) {
  return {
    spublish(channel: string, message: string): Promise<void> {
      // Not `redis.up`: a Redis that is out of memory refuses writes but still relays messages.
      if (commands.status === 'ready') commands.spublish(channel, message).catch(() => undefined);
      return Promise.resolve();
    },
  };
}

/**
 * The adapter does not catch a failed subscription, so one made while Redis is down would end the
 * process. This catches it, and subscribes to every wanted channel again on each reconnect.
 */
function resubscribingSubscriber({ subscriber }: RedisConnections) {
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
