import type { ActInput, RoomInput } from './inputs';
import type { RefusalCode } from './refusal';
import type { AttemptView, Progress, RoomView } from './views';

export interface EventRefusal {
  readonly ok: false;
  readonly code: RefusalCode;
  /** The cause in English, where the code alone does not name it. */
  readonly message?: string;
}

/** A refusal carries the true attempt, unless the caller may not see it. */
export type ActAnswer =
  | { readonly ok: true; readonly attempt: AttemptView }
  | (EventRefusal & { readonly attempt?: AttemptView });

export type WatchAnswer = { readonly ok: true; readonly room: RoomView } | EventRefusal;

export interface RoomProgress extends Progress {
  readonly code: string;
  readonly raceId: string;
}

export interface ClientEvents {
  'attempt:act': (input: ActInput, answer: (answer: ActAnswer) => void) => void;
  'room:watch': (input: RoomInput, answer: (answer: WatchAnswer) => void) => void;
}

export interface ServerEvents {
  'room:progress': (progress: RoomProgress) => void;
  'room:changed': (room: { readonly code: string }) => void;
  /** To a player's other tabs and devices. */
  'attempt:changed': (attempt: AttemptView) => void;
}
