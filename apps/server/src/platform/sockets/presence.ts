import { randomUUID } from 'node:crypto';

import { KEY_PREFIX, type RedisLink } from '../redis';
import { codeOfChannel, type SocketServer, watchedHere, watchersHere } from './channels';

/** How long a node's list outlives it: time enough for its players to reach another node. */
const LIFE_MS = 10_000;
const BEAT_MS = 2000;

const NODES = `${KEY_PREFIX}:nodes`;
/** No room has this code. It marks a list that was written whole, and keeps an empty one alive. */
const MARK = '';

/** It begins with a write, because a Redis that refuses those has lists that are out of date. */
const READ_LISTS = `
  redis.call('SADD', KEYS[1], KEYS[2])
  local lists = {}
  for _, node in ipairs(redis.call('SMEMBERS', KEYS[1])) do
    local fields = redis.call('HMGET', node, '${MARK}', ARGV[1])
    if not fields[1] then redis.call('SREM', KEYS[1], node)
    else lists[#lists + 1] = { node, redis.call('PTTL', node), fields[2] or '' } end
  end
  return lists`;

type List = [node: string, lifeMs: number, watchers: string];

/**
 * Who watches each room, on all nodes. Each keeps its own list in Redis, which lapses if it dies.
 * The adapter's `fetchSockets` would ask every node at every read, wait for the slowest, and pass
 * the sockets' cookies around.
 */
export class Presence {
  readonly #key = `${KEY_PREFIX}:watchers:${randomUUID()}`;
  readonly #changed = new Set<string>();
  /** When each node's list will lapse, at the earliest. */
  readonly #lapses = new Map<string, number>();
  readonly #beat = setInterval(() => {
    this.#write();
    this.watchers(MARK).catch(() => undefined);
  }, BEAT_MS);
  #inStep = false;
  #frozen = false;

  constructor(
    private readonly link: RedisLink,
    private readonly io: SocketServer,
  ) {
    const note = (channel: string): void => {
      const code = codeOfChannel(channel);
      if (code === undefined || this.#frozen) return;
      if (this.#changed.size === 0) setImmediate(() => this.#flush());
      this.#changed.add(code);
    };
    io.sockets.adapter.on('join-room', note).on('leave-room', note);
    link.on('down', () => (this.#inStep = false)).on('up', () => this.#write());
    this.#write();
  }

  /** The ids of the players who watch a room. It throws when Redis cannot tell. */
  async watchers(code: string): Promise<string[]> {
    this.#flush();
    const askedAt = performance.now();
    const lists = (await this.link.commands.eval(READ_LISTS, 2, NODES, this.#key, code)) as List[];
    for (const [node, lifeMs] of lists) this.#lapses.set(node, askedAt + lifeMs);
    for (const [node, at] of this.#lapses) if (at <= performance.now()) this.#lapses.delete(node);
    // A list that has gone before its time was evicted or flushed, and its node is still there.
    const found = new Set(lists.map(([node]) => node));
    if (![this.#key, ...this.#lapses.keys()].every((node) => found.has(node))) {
      throw new Error('Redis has lost a list');
    }
    return lists.flatMap(([, , watchers]) => (watchers === '' ? [] : watchers.split(' ')));
  }

  /** Keeps those who leave from now on in the list: a drain moves them, and they have not gone. */
  freeze(): void {
    this.#flush();
    this.#frozen = true;
  }

  /** The list then lapses by itself. */
  stop(): void {
    clearInterval(this.#beat);
  }

  #flush(): void {
    if (this.#changed.size > 0) this.#write();
  }

  #write(): void {
    const whole = !this.#inStep;
    const codes = whole ? watchedHere(this.io) : [...this.#changed];
    this.#changed.clear();
    if (!this.link.up) return;

    const key = this.#key;
    const batch = this.link.commands.multi().hexists(key, MARK);
    if (whole) batch.del(key).hset(key, MARK, '');
    for (const code of codes) {
      const list = watchersHere(this.io, code).join(' ');
      if (list === '') batch.hdel(key, code);
      else batch.hset(key, code, list);
    }
    this.#inStep = true;
    batch
      .pexpire(key, LIFE_MS)
      .sadd(NODES, key)
      .exec()
      .then((replies) => {
        const existed = replies?.[0]?.[1] === 1;
        if (!whole && !existed) this.#inStep = false;
      })
      .catch(() => (this.#inStep = false));
  }
}
