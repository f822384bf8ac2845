import type { RoomProgress } from '@under-par/protocol';

/** How services reach the people who watch a room. They tell only what is already saved. */
export interface Announcer {
  roomChanged(code: string): void;
  progress(progress: RoomProgress): void;
  /** Closes the sockets of one session, or of every session of a player. */
  dismiss(who: { sessionId: string } | { playerId: string }): void;
  /** The ids of the players who watch a room now. */
  watchers(code: string): Promise<ReadonlySet<string>>;
}
