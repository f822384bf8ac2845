import { COLUMN_CARDS, type Level, PAR, type Rules } from '@under-par/engine';
import {
  compareOutcomes,
  type Exit,
  forfeitsLast,
  FORMAT_RULES,
  type GhostView,
  placeAmong,
  type Progress,
  type RaceFormat,
} from '@under-par/protocol';

import type { Store } from '@/state/store';

import { shortNameIn, tagIn } from '../names';

/** One racer, as the others see them. */
export interface Lane extends Progress {
  readonly name: string;
  readonly kind: 'person' | 'bot' | 'ghost';
  readonly final: boolean;
  readonly place: number | null;
  readonly away: boolean;
  readonly exit?: Exit | null;
}

/** Times by `performance.now()`, which ignores a wrong clock on the device. */
export interface Timing {
  readonly goAt: number;
  /** Practice has no end, and its clock counts up. */
  readonly endsAt: number | null;
  /** When a practice ended. Its clock stands still from then on. */
  readonly stoppedAt?: number;
}

/** A game against the clock, as its table draws it: a race, a challenge or a ghost race. */
export interface TimedGame extends Timing {
  readonly kind: 'race' | 'rated' | 'warmUp' | 'challenge' | 'tournament' | 'practice';
  /** Takes the place of the name of its kind. */
  readonly name?: string;
  readonly level: Level | null;
  readonly rules: Rules;
  readonly format: RaceFormat;
  readonly undo: boolean;
  /** Null if the format hides it. */
  readonly perfect: number | null;
  readonly playerId: string;
  readonly lanes: readonly Lane[];
  /** The lanes' counts as they change. Only the lanes subscribe, so a rival's move redraws little. */
  readonly progress?: Store<readonly Progress[]>;
  readonly ghosts: readonly GhostView[];
}

export function freshLane(playerId: string, name: string): Lane {
  const counts = { left: COLUMN_CARDS, best: COLUMN_CARDS, seq: 0 };
  return { playerId, name, kind: 'person', ...counts, final: false, place: null, away: false };
}

/** A ghost as it stood at a time from its own "go". */
export function ghostLane({ playerId, name, pace }: GhostView, timeMs: number): Lane {
  const step = pace.findLast(([at]) => at <= timeMs);
  return {
    // A player can race their own ghost, so it needs an id of its own.
    ...freshLane(`${playerId}:ghost`, name),
    kind: 'ghost',
    ...(step && { left: step[1], best: step[2], final: step === pace.at(-1) }),
  };
}

/** Where a lane stands now: its place if it has one, and otherwise by what decides its format. */
export function standingOf(lane: Lane, lanes: readonly Lane[], format: RaceFormat): number {
  const key = FORMAT_RULES[format].leadsBy;
  return lane.place ?? placeAmong(lane, lanes, (a, b) => forfeitsLast(a, b) || a[key] - b[key]);
}

/** Your lane first, and the others in seat order, so that no row ever moves. */
export function laneOrder(lanes: readonly Lane[], playerId: string): Lane[] {
  const isOwn = (lane: Lane): boolean => lane.playerId === playerId;
  return [...lanes.filter(isOwn), ...lanes.filter((lane) => !isOwn(lane))];
}

/** The leaders by best score. A best never worsens, so the list does not change with every undo. */
export function leadersOf(lanes: readonly Lane[], count: number): Lane[] {
  const placeOf = (lane: Lane): number => lane.place ?? Number.MAX_SAFE_INTEGER;
  return lanes
    .toSorted((a, b) => placeOf(a) - placeOf(b) || forfeitsLast(a, b) || a.best - b.best)
    .slice(0, count);
}

/** Each lane's short name and tag. Ghosts are marked, so they are compared only with each other. */
export function labelsOf(
  game: TimedGame,
): Map<string, { shortName: string; tag: string | undefined }> {
  const racers = game.lanes.map((lane) => ({ ...lane, bot: lane.kind === 'bot' }));
  const ghosts = game.ghosts.map((ghost) => ghostLane(ghost, 0));
  return new Map(
    [racers, ghosts].flatMap((group) =>
      group.map((lane) => {
        const label = { shortName: shortNameIn(group, lane), tag: tagIn(group, lane) };
        return [lane.playerId, label] as const;
      }),
    ),
  );
}

/** Turns the server's times remaining, just received, into times on this device. */
export function timingOf(
  times: { startsInMs: number | null; endsInMs: number | null },
  capSeconds: number,
  receivedAt: number,
): Timing {
  const endsAt = receivedAt + (times.endsInMs ?? 0);
  const goAt =
    times.startsInMs === null ? endsAt - capSeconds * 1000 : receivedAt + times.startsInMs;
  return { goAt, endsAt };
}

/** A watcher's lanes: the leader first. Those who are level stay in seat order. */
export function inOrderOfPlace(lanes: readonly Lane[], format: RaceFormat): Lane[] {
  return lanes.toSorted((a, b) => standingOf(a, lanes, format) - standingOf(b, lanes, format));
}

/** Ghosts as they stood at a time. In a sprint, those that have cleared rank by when they did. */
export function ghostLanes(
  ghosts: readonly GhostView[],
  format: RaceFormat,
  timeMs: number,
): Lane[] {
  return ghosts.map((ghost) => {
    const lane = ghostLane(ghost, timeMs);
    if (!FORMAT_RULES[format].placesOnClearing || lane.best > PAR) return lane;
    return { ...lane, place: placeAmong(ghost, ghosts, (a, b) => compareOutcomes(format, a, b)) };
  });
}
