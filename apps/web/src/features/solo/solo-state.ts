import type { Deal, Position } from '@under-par/engine';

import type { Misplay } from '@/features/table/intent';

import type { DealRef } from './deal-id';
import type { Game } from './game';
import type { Advice } from './jobs';

/** What became of the previous game. The table shows it until the next move. */
export type PreviousGame =
  { readonly status: 'kept' | 'lost'; readonly deal: DealRef } | { readonly status: 'signedOut' };

export interface SoloState {
  /** None until the first deal is there. */
  readonly game?: Game | undefined;
  readonly misplay?: Misplay | undefined;
  /** About the position on the table. */
  readonly advice?: Advice | undefined;
  /** How many hints were asked for here. The winnable indicator fetches advice without one. */
  readonly asked?: number;
  readonly solverFailed?: boolean;
  readonly dealerFailed?: boolean;
  /** The position shown while the perfect line is demonstrated. The game is unchanged. */
  readonly shown?: Position<Deal> | undefined;
  readonly previous?: PreviousGame | undefined;
}
