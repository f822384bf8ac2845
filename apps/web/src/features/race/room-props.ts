import type { RoomSession, RoomState } from './room-session';

/** What each of a room's screens is handed. */
export interface RoomProps extends RoomState {
  readonly session: RoomSession;
  /** In words: the line is down, or the last command was refused. */
  readonly trouble: string | undefined;
}
