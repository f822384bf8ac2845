import {
  bestSteps,
  bestTrack,
  type Replay,
  type Track,
  wholeTrack,
} from '@under-par/engine/replay';

import { Store } from '@/state/store';

export type View = 'best' | 'whole';

const SPEEDS = [1, 2, 4, 8];
/** Longer pauses in a replay are cut to this. */
const LONGEST_WAIT_MS = 10_000;
/** Actions that were sent together share a time. This gap shows them one by one. */
const SHORTEST_WAIT_MS = 40;

export interface PlaybackState {
  readonly view: View;
  readonly track: Track;
  /** How many of the track's actions have been taken. */
  readonly step: number;
  readonly playing: boolean;
  /** As a multiple of the player's own pace. */
  readonly speed: number;
}

/** The current step of a replay, and the timer that advances it. */
export class Playback {
  readonly store: Store<PlaybackState>;
  readonly tracks: Readonly<Record<View, Track>>;
  /** For each move of the best line, its step in the whole attempt. */
  readonly bestSteps: readonly number[];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** When the current step was due to be shown. */
  #dueAt = 0;

  constructor(replay: Replay, from: { view: View; step?: number | undefined }) {
    const whole = wholeTrack(replay);
    this.tracks = { whole, best: bestTrack(replay, whole) };
    this.bestSteps = bestSteps(replay, whole);
    const track = this.tracks[from.view];
    const step = clampStep(track, from.step ?? 0);
    this.store = new Store<PlaybackState>({
      view: from.view,
      track,
      step,
      playing: false,
      speed: 1,
    });
  }

  seek(step: number): void {
    this.#stopAt({ step: clampStep(this.store.get().track, step) });
  }

  /** The step at which a move of the best line is made, on the track that is being shown. */
  stepOf(index: number): number | undefined {
    return this.store.get().view === 'best' ? index : this.bestSteps[index];
  }

  /** Switches track, keeping the position if the other has it, or else the last that they share. */
  show(view: View): void {
    const { track: from, step } = this.store.get();
    const track = this.tracks[view];
    if (track === from) return;
    const line = from.lines[step] ?? '';
    const shared =
      view === 'whole'
        ? ((step > 0 ? this.bestSteps[step] : undefined) ?? track.lines.indexOf(line))
        : track.lines.findLastIndex((it) => line.startsWith(it));
    this.#stopAt({ view, track, step: shared });
  }

  pause(): void {
    this.#stopAt({});
  }

  toggle(): void {
    const { playing, step, track } = this.store.get();
    if (playing) {
      this.pause();
      return;
    }
    this.#dueAt = Date.now();
    this.#playFrom(step < track.actions.length ? step : 0);
  }

  changeSpeed(): void {
    const { speed, playing, step } = this.store.get();
    this.store.patch({ speed: SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1 });
    this.#dueAt = Date.now();
    if (playing) this.#playFrom(step);
  }

  #playFrom(step: number): void {
    clearTimeout(this.#timer);
    const { track, speed } = this.store.get();
    const [now = 0, next] = [track.times[step], track.times[step + 1]];
    this.store.patch({ step, playing: next !== undefined });
    if (next === undefined) return;
    // Counted from when the step was due, so that drawing it does not slow the pace.
    const dueAt = this.#dueAt + Math.min(next - now, LONGEST_WAIT_MS) / speed;
    this.#dueAt = Math.max(dueAt, Date.now() + SHORTEST_WAIT_MS);
    this.#timer = setTimeout(() => this.#playFrom(step + 1), this.#dueAt - Date.now());
  }

  #stopAt(changes: Partial<PlaybackState>): void {
    clearTimeout(this.#timer);
    this.store.patch({ ...changes, playing: false });
  }
}

function clampStep({ actions }: Track, step: number): number {
  return Math.max(0, Math.min(step, actions.length));
}
