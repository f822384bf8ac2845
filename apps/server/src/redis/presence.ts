import { randomUUID } from 'node:crypto';

import { codeOfChannel, type SocketServer, watchedHere, watchersHere } from '../http/channels';
import { KEY_PREFIX, type RedisLink } from './link';

/** How long a node's list outlives it: time enough for its players to reach another node. */
const LIFE_MS = 10_000;
const BEAT_MS = 2000;

const NODES = `${KEY_PREFIX}:nodes`;
/** No room has this code. It keeps an idle node's list from being empty, and so from vanishing. */
const MARK = '';

const READ_LISTS = `
  local lists = {}
  for _, node in ipairs(redis.call('SMEMBERS', KEYS[1])) do
    if redis.call('EXISTS', node) == 0 then redis.call('SREM', KEYS[1], node)
    else lists[#lists + 1] = redis.call('HGET', node, ARGV[1]) or nil end
  end
  return lists`;

/**
 * Who watches each room, on all nodes. Each keeps its own list in Redis, which lapses if it dies.
 * The adapter's `fetchSockets` would ask every node at every read, wait for the slowest, and pass
 * the sockets' cookies around.
 */
export class Presence {
  readonly #key = `${KEY_PREFIX}:watchers:${randomUUID()}`;
  readonly #changed = new Set<string>();
  readonly #beat = setInterval(() => this.#write(), BEAT_MS);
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
  }

  /** The ids of the players who watch a room. It throws while Redis is away. */
  async watchers(code: string): Promise<string[]> {
    this.#flush();
    const lists = (await this.link.commands.eval(READ_LISTS, 1, NODES, code)) as string[];
    return lists.flatMap((list) => list.split(' '));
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
    const batch = this.link.commands.multi().exists(key);
    if (whole) batch.del(key);
    for (const code of codes) {
      const list = watchersHere(this.io, code).join(' ');
      if (list === '') batch.hdel(key, code);
      else batch.hset(key, code, list);
    }
    this.#inStep = true;
    batch
      .hset(key, MARK, '')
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
