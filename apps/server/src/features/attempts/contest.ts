import type { Db } from '../../platform/db/database';
import type { StoredAttempt } from './attempt';

/** A change to an attempt. It says false if another came first, and then nothing may follow. */
export type Write = (tx: Db) => Promise<boolean>;

/** What an attempt belongs to. It decides what follows from the attempt's progress and its end. */
export interface Contest {
  /** Tells of a saved change in the cards left or the best score. */
  progressed?(attempt: StoredAttempt): void;
  /** Runs the write of a batch that ended a line, in one transaction with all that follows. */
  endLine?(attempt: StoredAttempt, write: Write): Promise<boolean>;
  /** Runs the write that makes an attempt final, likewise. */
  finish(attempt: StoredAttempt, write: Write): Promise<boolean>;
}
