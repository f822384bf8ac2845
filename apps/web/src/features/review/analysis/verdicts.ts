import { startPosition } from '@under-par/engine';
import { positionAt, type Replay, type Track } from '@under-par/engine/replay';
import type { Coaching, Judgement } from '@under-par/solver/coach';

import type { Coach } from '@/features/coach/coach';
import { Deepening } from '@/features/coach/deepening';
import { Store } from '@/state/store';

/** By what a verdict depends on: the line with its move, and the stock cards that had been seen. */
export type Judgements = Readonly<Record<string, Judgement>>;

function keyOf({ lines, seen }: Track, step: number): string {
  return `${lines[step + 1] ?? ''} ${seen[step] ?? 0}`;
}

/** The verdict on a step of either track, once it is there. An undo has none. */
export function judgementAt(all: Judgements, track: Track, step: number): Judgement | undefined {
  const isMove = (track.lines[step + 1]?.length ?? 0) > (track.lines[step]?.length ?? 0);
  return isMove ? all[keyOf(track, step)] : undefined;
}

/** A replay's decisions, as the blind solver judges them: on what the player knew. */
export class Verdicts {
  readonly store = new Store<Judgements>({});
  /** The best line as a whole. */
  readonly line: Deepening<Coaching>;
  /** The move outside that line which is being judged. */
  #aside: { readonly key: string; readonly work: AbortController } | undefined;

  constructor(
    private readonly replay: Replay,
    private readonly best: Track,
    private readonly coach: Coach,
  ) {
    const { actions: line, seen } = best;
    const input = { position: startPosition(replay.rules, replay.deal), line, seen };
    this.line = new Deepening(
      (options) =>
        coach('line', input, {
          ...options,
          onProgress: (progress) => {
            if (progress.late) this.#addLast(progress.late);
            options.onProgress(progress);
          },
        }),
      ({ exactFrom }) => exactFrom,
    );
    let shown: Coaching | undefined;
    this.line.store.subscribe(() => {
      const { result } = this.line.store.get();
      if (result && result !== shown) this.#addLast((shown = result).moves);
    });
  }

  stop(): void {
    this.line.stop();
    this.#aside?.work.abort();
    this.#aside = undefined;
  }

  /** Judges one step of the whole attempt, in place of any other that was asked for. */
  async judgeStep(track: Track, step: number): Promise<void> {
    const key = keyOf(track, step);
    const [before = '', after = ''] = track.lines.slice(step, step + 2);
    const isOfBest = key === keyOf(this.best, before.length);
    if (isOfBest || this.store.get()[key] || this.#aside?.key === key) return;
    this.#aside?.work.abort();
    this.#aside = { key, work: new AbortController() };
    const position = positionAt(this.replay, before);
    const input = { position, line: after.slice(-1), seen: [track.seen[step] ?? 0] };
    const options = { depth: 'quick', signal: this.#aside.work.signal } as const;
    // Without a verdict, the page still says what the move cost.
    const found = await this.coach('line', input, options).catch(() => undefined);
    if (found?.moves[0]) this.store.patch({ [key]: found.moves[0] });
  }

  #addLast(moves: readonly Judgement[]): void {
    const from = this.best.actions.length - moves.length;
    this.store.patch(
      Object.fromEntries(moves.map((move, index) => [keyOf(this.best, from + index), move])),
    );
  }
}
