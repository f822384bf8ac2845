import type { Result } from '@under-par/engine';
import type { RoomView } from '@under-par/protocol';

import type { Problem } from '@/api/problem';
import type { GameSocket } from '@/features/live/game-socket';
import { LiveSession } from '@/features/live/live-session';
import type { Transport } from '@/features/live/transport';
import { Store } from '@/state/store';

import { followedChallenge, followedRace, followedRoom } from './followed';
import { hasSeatToKeep, nextReadInMs, type Reminder, reminderOf } from './reminder';

const CLOCK_REFRESH_MS = 10_000;

/** Keeps a player present in their room from another page, and says when they are wanted there. */
export class RoomWatch extends LiveSession<RoomView> {
  /** A reminder that the player has dismissed stays hidden until it gives way to another. */
  readonly reminder = new Store<{ kind?: Reminder | undefined; dismissed?: boolean }>({});
  protected override readonly readsWhileHidden = true;

  constructor(
    transport: Transport,
    private readonly code: string,
  ) {
    super(transport);
  }

  dismiss(): void {
    this.reminder.patch({ dismissed: true });
    this.#unfollowIfDone();
  }

  protected read(signal: AbortSignal): Promise<Result<RoomView, Problem>> {
    // The room's code changes when its link is renewed.
    return this.connect().watch(this.store.get().view?.code ?? this.code, () => true, signal);
  }

  protected override listen(socket: GameSocket): void {
    socket.followRoom(
      (room) => this.receive(room),
      () => this.refresh(),
    );
  }

  protected receive(room: RoomView): void {
    const before = this.reminder.get();
    const kind = reminderOf(room, before.kind);
    this.reminder.set({ kind, dismissed: before.dismissed === true && kind === before.kind });
    this.show(room, null);
    this.refreshIn(nextReadInMs(room));
    this.#unfollowIfDone();
  }

  protected override refused(): void {
    followedRoom.unfollow(this.code);
  }

  /** With no seat to keep, the room is followed only until its last reminder is dismissed. */
  #unfollowIfDone(): void {
    const room = this.store.get().view;
    const { kind, dismissed } = this.reminder.get();
    if (room && !hasSeatToKeep(room) && (!kind || dismissed)) followedRoom.unfollow(this.code);
  }
}

/** A game whose clock runs on without its page. */
interface Clocked {
  readonly followed: typeof followedChallenge;
  /** The time that the player has left to play it, or null once they have none. */
  readonly timeLeft: (api: Transport['api'], id: string) => Promise<number | null>;
}

export const CLOCKED = {
  challenge: {
    followed: followedChallenge,
    timeLeft: async (api, id) => (await api.challenge.get.query({ id })).endsInMs,
  },
  rated: {
    followed: followedRace,
    async timeLeft(api, id) {
      const { raceId, attempt, endsInMs } = await api.queue.get.query({});
      return raceId === id && !attempt?.final ? endsInMs : null;
    },
  },
} satisfies Record<string, Clocked>;

/** Follows the clock of the player's game from another page, until it stops. */
export class ClockWatch extends LiveSession<number | null> {
  constructor(
    transport: Transport,
    private readonly game: Clocked,
    private readonly id: string,
  ) {
    super(transport);
  }

  protected read(signal: AbortSignal): Promise<Result<number | null, Problem>> {
    return this.call(() => this.game.timeLeft(this.transport.api, this.id), signal);
  }

  protected receive(endsInMs: number | null): void {
    if (endsInMs === null) this.game.followed.unfollow(this.id);
    this.show(endsInMs, null);
    this.refreshIn(CLOCK_REFRESH_MS);
  }

  protected override refused(): void {
    this.game.followed.unfollow(this.id);
  }
}
