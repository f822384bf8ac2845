import { roomChannel, type SocketServer, watchedHere } from './channels';

/** Each prompt costs a read, so a full node must not prompt everyone at once. */
const SOCKETS_A_SECOND = 50;

/** Has this node's watchers read their rooms again, in place of news that did not get through. */
export class Prompter {
  readonly #waiting = new Set<string>();

  constructor(private readonly io: SocketServer) {}

  /** Puts every watched room in the queue. One that is there already keeps its place. */
  queueAll(): void {
    for (const code of watchedHere(this.io)) this.#waiting.add(code);
  }

  /** Prompts a second's worth. */
  prompt(): void {
    let sockets = 0;
    for (const code of this.#waiting) {
      if (sockets >= SOCKETS_A_SECOND) return;
      this.#waiting.delete(code);
      sockets += this.io.sockets.adapter.rooms.get(roomChannel(code))?.size ?? 0;
      this.io.local.to(roomChannel(code)).emit('room:changed', { code });
    }
  }
}
