import type { Rules } from '@under-par/engine';
import * as z from 'zod';

import { id } from './id';

export const replayInput = z.object({ id });

export interface ReplayView {
  readonly rules: Rules;
  readonly board: string;
  /** The player's best line. */
  readonly line: string;
  /** The whole log, with its undos. */
  readonly actions: string;
  readonly score: number;
}
