import type { WatchAnswer } from '@under-par/protocol';

import { Line, type LineStatus } from '@/features/attempt/line';

interface Follower {
  /** Whether the player cannot see the room: they are on another page, or the tab is hidden. */
  readonly isAway: () => boolean;
  readonly onAnswer: (answer: WatchAnswer) => void;
  readonly onStatus?: (status: LineStatus) => void;
}

/** Follows a room. An event of the room only prompts a new read, so none can be missed. */
export class RoomFeed {
  readonly line: Line;
  readonly #stop = new AbortController();
  #syncing: Promise<void> | undefined;
  #stale = false;
  #alarm: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private code: string,
    private readonly follower: Follower,
  ) {
    const { signal } = this.#stop;
    const sync = (): void => void this.sync();
    this.line = new Line(follower.onStatus);
    this.line.socket.on('connect', sync).on('disconnect', sync).on('room:changed', sync);
    document.addEventListener('visibilitychange', sync, { signal });
    addEventListener('offline', () => this.line.redial(), { signal });
    sync();
  }

  /** Reads the room. Prompts that come meanwhile share one more read. */
  sync(): Promise<void> {
    this.#stale = true;
    return (this.#syncing ??= this.#read());
  }

  /** The line stays up until `delivery`. */
  close(delivery?: Promise<void>): void {
    this.#stop.abort();
    clearTimeout(this.#alarm);
    void this.line.close(delivery);
  }

  async #read(): Promise<void> {
    const { signal } = this.#stop;
    const isAway = (): boolean => signal.aborted || this.follower.isAway();
    while (this.#stale) {
      this.#stale = false;
      const answer = await this.line.watch(this.code, isAway);
      if (signal.aborted) return;
      if (answer.ok) {
        this.code = answer.room.code;
        // The server tells us at "go" and at the cap, but a message can be lost.
        const dueInMs = answer.room.startsInMs ?? answer.room.endsInMs ?? answer.room.waitEndsInMs;
        clearTimeout(this.#alarm);
        if (dueInMs !== null) this.#alarm = setTimeout(() => void this.sync(), dueInMs + 50);
      }
      this.follower.onAnswer(answer);
    }
    this.#syncing = undefined;
  }
}
