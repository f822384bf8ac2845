import type { RoomProgress, RoomReaction } from '@under-par/protocol';

/** How services reach the people who watch a room. They tell only what is already saved. */
export interface Announcer {
  roomChanged(code: string): void;
  progress(progress: RoomProgress): void;
  reaction(reaction: RoomReaction): void;
  /** Tells a room's watchers that its code has changed, and sends them nothing more. */
  codeRetired(code: string): void;
  /** Closes the sockets of one session, or of every session of a player. */
  dismiss(who: { sessionId: string } | { playerId: string }): void;
  watchers(code: string): Promise<Watchers>;
}

/** The players who watch a room now. */
export interface Watchers {
  readonly playerIds: ReadonlySet<string>;
  /** False while Redis is away: those on other nodes are then missing. */
  readonly complete: boolean;
}
