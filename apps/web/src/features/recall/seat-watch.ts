import type { RoomView } from '@under-par/protocol';

import { RoomFeed } from '@/features/race/room-feed';
import { Store } from '@/state/store';

import { type Call, callOf, hasSeatToKeep } from './call';
import { heldRoom } from './holds';

interface WatchState {
  readonly call?: Call | undefined;
  /** By `performance.now()`: when the next race starts without the player, if that is known. */
  readonly startsAt?: number | undefined;
  /** The player has put this call away. The next one shows. */
  readonly dismissed?: boolean;
}

/** Keeps a player present in their room from another page, and says when they are wanted there. */
export class SeatWatch {
  readonly store = new Store<WatchState>({});
  #hasSeat = true;

  constructor(private readonly code: string) {}

  /** Gives the function that ends the watch. */
  open(): () => void {
    const feed = new RoomFeed(this.code, {
      isAway: () => true,
      onAnswer: (answer) => (answer.ok ? this.#receive(answer.room) : heldRoom.release(this.code)),
    });
    return () => feed.close();
  }

  readonly dismiss = (): void => {
    this.store.patch({ dismissed: true });
    if (!this.#hasSeat) heldRoom.release(this.code);
  };

  #receive(room: RoomView): void {
    const before = this.store.get();
    const call = callOf(room, before.call);
    const dismissed = before.dismissed === true && call === before.call;
    const startsInMs = room.startsInMs ?? room.waitEndsInMs;
    const startsAt = startsInMs === null ? undefined : performance.now() + startsInMs;
    this.store.set({ call, startsAt, dismissed });
    this.#hasSeat = hasSeatToKeep(room);
    // A last call stays until it has been read.
    if (!this.#hasSeat && (!call || dismissed)) heldRoom.release(this.code);
  }
}
