import { randomUUID } from 'node:crypto';

import { KEY_PREFIX, type RedisConnections } from '../redis';
import { codeOfChannel, type SocketServer, watchedHere, watchersHere } from './channels';

/** How long a dead node's list is kept: long enough for its players to reconnect elsewhere. */
const TTL_MS = 10_000;
const RENEW_EVERY_MS = 2000;

const NODES = `${KEY_PREFIX}:nodes`;
/** A field that is no room's code. It marks a complete list, and keeps an empty one in Redis. */
const MARK = '';

/** Starts with a write so that it fails on a read-only Redis, whose lists would be out of date. */
const READ_LISTS = `
  redis.call('SADD', KEYS[1], KEYS[2])
  local lists = {}
  for _, node in ipairs(redis.call('SMEMBERS', KEYS[1])) do
    local fields = redis.call('HMGET', node, '${MARK}', ARGV[1])
    if not fields[1] then redis.call('SREM', KEYS[1], node)
    else lists[#lists + 1] = { node, redis.call('PTTL', node), fields[2] or '' } end
  end
  return lists`;

type List = [node: string, ttlMs: number, watchers: string];

/**
 * Who watches each room, across all nodes. Each node keeps its list in a Redis hash, from room code
 * to player ids, which expires if the node dies.
 *
 * The adapter's `fetchSockets` would ask every node at every read, wait for the slowest, and pass
 * the sockets' cookies around.
 */
export class Presence {
  readonly #key = `${KEY_PREFIX}:watchers:${randomUUID()}`;
  readonly #changed = new Set<string>();
  /** When each node's list will expire, at the earliest. */
  readonly #expiries = new Map<string, number>();
  readonly #renewTimer = setInterval(() => {
    this.#write();
    this.watchers(MARK).catch(() => undefined);
  }, RENEW_EVERY_MS);
  #inSync = false;
  #frozen = false;

  constructor(
    private readonly redis: RedisConnections,
    private readonly io: SocketServer,
  ) {
    const note = (channel: string): void => {
      const code = codeOfChannel(channel);
      if (code === undefined || this.#frozen) return;
      if (this.#changed.size === 0) setImmediate(() => this.#flush());
      this.#changed.add(code);
    };
    io.sockets.adapter.on('join-room', note).on('leave-room', note);
    redis.on('down', () => (this.#inSync = false)).on('up', () => this.#write());
    this.#write();
  }

  /** The ids of the players who watch a room. It throws when Redis cannot tell. */
  async watchers(code: string): Promise<string[]> {
    this.#flush();
    const askedAt = performance.now();
    const lists = (await this.redis.commands.eval(READ_LISTS, 2, NODES, this.#key, code)) as List[];
    for (const [node, ttlMs] of lists) this.#expiries.set(node, askedAt + ttlMs);
    for (const [node, at] of this.#expiries)
      if (at <= performance.now()) this.#expiries.delete(node);
    // A list that is gone before its expiry was evicted or flushed, so the answer is incomplete.
    const found = new Set(lists.map(([node]) => node));
    if (![this.#key, ...this.#expiries.keys()].every((node) => found.has(node))) {
      throw new Error('Redis has lost a list');
    }
    return lists.flatMap(([, , watchers]) => (watchers === '' ? [] : watchers.split(' ')));
  }

  /** Stops recording changes. Players whom a drain disconnects are moving node, not leaving. */
  freeze(): void {
    this.#flush();
    this.#frozen = true;
  }

  /** The list then expires by itself. */
  stop(): void {
    clearInterval(this.#renewTimer);
  }

  #flush(): void {
    if (this.#changed.size > 0) this.#write();
  }

  #write(): void {
    const rewriteAll = !this.#inSync;
    const codes = rewriteAll ? watchedHere(this.io) : [...this.#changed];
    this.#changed.clear();
    if (!this.redis.up) return;

    const key = this.#key;
    const batch = this.redis.commands.multi().hexists(key, MARK);
    if (rewriteAll) batch.del(key).hset(key, MARK, '');
    for (const code of codes) {
      const list = watchersHere(this.io, code).join(' ');
      if (list === '') batch.hdel(key, code);
      else batch.hset(key, code, list);
    }
    this.#inSync = true;
    batch
      .pexpire(key, TTL_MS)
      .sadd(NODES, key)
      .exec()
      .then((replies) => {
        const existed = replies?.[0]?.[1] === 1;
        if (!rewriteAll && !existed) this.#inSync = false;
      })
      .catch(() => (this.#inSync = false));
  }
}
