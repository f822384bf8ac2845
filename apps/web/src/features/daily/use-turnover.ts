import type { RoundView } from '@under-par/protocol';
import { useEffect, useEffectEvent } from 'react';

/** A timer can run a little fast, and the server would then give the same answer again. */
const MARGIN_MS = 250;

/** Calls back at midnight and at a round's close, when what it offers changes. */
export function useTurnover(round: RoundView | undefined, onTurnover: () => unknown): void {
  const turn = useEffectEvent(onTurnover);
  useEffect(() => {
    if (!round) return undefined;
    const waitMs = Math.min(round.nextRoundInMs, round.closesInMs ?? Infinity);
    const timer = setTimeout(() => turn(), waitMs + MARGIN_MS);
    return () => clearTimeout(timer);
  }, [round]);
}
