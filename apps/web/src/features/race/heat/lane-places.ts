import { PAR } from '@under-par/engine';
import {
  compareOutcomes,
  type Format,
  FORMAT_RULES,
  type GhostView,
  placeAmong,
} from '@under-par/protocol';

import { ghostLane, type Lane, standingOf } from './heat';

/** A watcher's lanes: the leader first. Those who are level stay in seat order. */
export function inOrderOfPlace(lanes: readonly Lane[], format: Format): Lane[] {
  return lanes.toSorted((a, b) => standingOf(a, lanes, format) - standingOf(b, lanes, format));
}

/** Ghosts as they stood at a time. In a sprint, those that have cleared rank by when they did. */
export function ghostLanes(ghosts: readonly GhostView[], format: Format, timeMs: number): Lane[] {
  return ghosts.map((ghost) => {
    const lane = ghostLane(ghost, timeMs);
    if (!FORMAT_RULES[format].placesOnClearing || lane.best > PAR) return lane;
    return { ...lane, place: placeAmong(ghost, ghosts, (a, b) => compareOutcomes(format, a, b)) };
  });
}
