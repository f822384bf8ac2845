import type { Deal, Position } from '@under-par/engine';

import type { Misplay } from '@/features/table/intent';

import type { Dealt } from './deal-id';
import type { Game } from './game';
import type { Advice } from './jobs';

/** What became of the game that was on the table before. It is told until the next move. */
export type Parting =
  { readonly fate: 'kept' | 'lost'; readonly deal: Dealt } | { readonly fate: 'signedOut' };

export interface SoloState {
  /** None until the first deal is there. */
  readonly game?: Game | undefined;
  readonly misplay?: Misplay | undefined;
  /** About the position on the table. */
  readonly advice?: Advice | undefined;
  /** How often the player has asked for that advice. The light takes it unasked. */
  readonly asked?: number;
  readonly solverFailed?: boolean;
  readonly dealerFailed?: boolean;
  /** The perfect line, being played in front of the game, which waits unchanged. */
  readonly shown?: Position<Deal> | undefined;
  readonly parting?: Parting | undefined;
}
