import {
  act,
  type Attempt,
  type Deal,
  isCleared,
  type Random,
  type Rules,
  startAttempt,
  unwrap,
} from '@under-par/engine';

import { plan } from './plan';
import { firstGesture, pauseAfter, type Strength } from './strength';

export interface BotGame {
  readonly attempt: Attempt<Deal>;
  readonly log: readonly { readonly actions: string; readonly timeMs: number }[];
}

/** A bot's whole sprint, with no waiting: until it clears or its time is up. */
export function playOut(
  strength: Strength,
  game: { readonly rules: Rules; readonly deal: Deal; readonly capMs: number },
  random: Random,
): BotGame {
  let attempt = startAttempt(game.rules, game.deal);
  let planned = '';
  let timeMs = pauseAfter(strength, '', random);
  const log = [];
  while (timeMs < game.capMs && !isCleared(attempt.position)) {
    planned ||= plan(strength, attempt, random);
    const actions = firstGesture(planned);
    planned = planned.slice(actions.length);
    attempt = unwrap(act(attempt, actions, timeMs));
    log.push({ actions, timeMs });
    timeMs += pauseAfter(strength, actions, random);
  }
  return { attempt, log };
}
