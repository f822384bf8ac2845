import { type Deal, isMove, type Position } from '@under-par/engine';
import { attemptOf, bestTrack, positionAt, type Replay } from '@under-par/engine/replay';
import type { Findings } from '@under-par/solver/review';

import type { Intent } from '@/features/table/intent';
import { Store } from '@/state/store';

import { Analysis, type AnalysisState, luckKey, type ReviewWorkers } from '../analysis/analysis';
import type { Compared } from '../analysis/jobs';
import { Branch } from './branch';
import { Lesson } from './lesson';
import type { Bookmark } from './link';
import { Playback, type View } from './playback';

/** Whose line to compare with. With no replay, it is the perfect line. */
export interface ComparisonTarget {
  /** The `vs` parameter of the link. A file has none. */
  readonly vs: string | undefined;
  readonly name: string;
  readonly replay?: Replay | undefined;
}

export interface Rival extends ComparisonTarget, Compared {
  readonly score: number;
}

export function findingsOf(analysis: AnalysisState, view: View): Findings | undefined {
  return view === 'best' ? analysis.review : analysis.whole;
}

/** One replay on the table: watched, branched from, or learnt from, one at a time. */
export class ReviewSession {
  readonly playback: Playback;
  readonly analysis: Analysis;
  readonly branch: Branch;
  readonly lesson: Lesson;
  readonly rival = new Store<Rival | undefined>(undefined);
  readonly score: number;
  /** True until the opening step is chosen. A link's step or comparison chooses it instead. */
  #isOpening: boolean;

  constructor(
    readonly replay: Replay,
    bookmark: Bookmark,
    workers: ReviewWorkers,
  ) {
    this.playback = new Playback(replay, bookmark);
    const { tracks, bestSteps } = this.playback;
    this.analysis = new Analysis(replay, tracks.best, bestSteps, workers);
    this.branch = new Branch(this.analysis);
    this.lesson = new Lesson(this.analysis);
    this.score = attemptOf(replay).best.score;
    this.#isOpening = bookmark.step === undefined && bookmark.vs === undefined;
  }

  /** Starts the analysis. Returns a function that stops the session. */
  start(): () => void {
    const follow = (): void => {
      const state = this.playback.store.get();
      this.analysis.watchWhole(state.view === 'whole' ? state : undefined);
    };
    const stops = [
      this.playback.store.subscribe(follow),
      this.analysis.store.subscribe(() => this.#openAtLoss()),
    ];
    void this.analysis.start();
    follow();
    return () => {
      for (const stop of stops) stop();
      this.analysis.stop();
      this.watch();
    };
  }

  /** What the table asks for. While watching, a move begins a branch. */
  readonly ask = (intent: Intent): void => {
    const { step } = this.playback.store.get();
    if (this.lesson.store.get()) {
      if (typeof intent === 'string' && isMove(intent)) void this.lesson.answer(intent);
    } else if (this.branch.store.get()) {
      this.branch.ask(intent);
    } else if (intent === 'undo' || intent === 'redo') {
      this.seek(intent === 'undo' ? step - 1 : step + 1);
    } else if (typeof intent === 'object') {
      this.seek(this.playback.store.get().track.lines.lastIndexOf(intent.line, step));
    } else {
      this.tryFromHere();
      this.branch.ask(intent);
    }
  };

  /** Back to the replay itself, paused. */
  watch(): void {
    this.playback.pause();
    this.branch.close();
    this.lesson.close();
  }

  readonly seek = (step: number): void => {
    this.branch.close();
    this.lesson.close();
    this.playback.seek(step);
  };

  /** Goes to a move of the best line. */
  goTo(index: number): void {
    this.playback.show('best');
    this.seek(index);
  }

  seekCostly(direction: 1 | -1): void {
    const { view, step } = this.playback.store.get();
    const costly = findingsOf(this.analysis.store.get(), view)?.costly ?? [];
    const found =
      direction > 0
        ? costly.find(({ index }) => index > step)
        : costly.findLast(({ index }) => index < step);
    if (found) this.seek(found.index);
  }

  toggle(): void {
    if (this.branch.store.get()) this.branch.toggle();
    else if (!this.lesson.store.get()) this.playback.toggle();
  }

  tryFromHere(): void {
    const { track, step } = this.playback.store.get();
    this.watch();
    this.branch.open(this.#at(track.lines[step]));
  }

  async showBestLine(): Promise<void> {
    if (!this.branch.store.get()) this.tryFromHere();
    await this.branch.followBest();
  }

  /** Asks each costly move that was not just bad luck, or all of them if each one was. */
  learn(): void {
    const { review, luck } = this.analysis.store.get();
    if (!review) return;
    const { best: track } = this.playback.tracks;
    const { costly, best } = review;
    const mistakes = costly.filter(
      ({ index }) => luck[luckKey(track, index)]?.verdict !== 'unlucky',
    );
    this.playback.show('best');
    this.watch();
    this.lesson.open(
      (mistakes.length > 0 ? mistakes : costly).map((move) => ({
        ...move,
        position: this.#at(track.lines[move.index]),
        best: best[move.index] ?? 0,
      })),
    );
  }

  /** Compares the best line with another on the same deal. */
  async compare(other: ComparisonTarget): Promise<Rival | undefined> {
    const compared = await this.analysis.compare(other.replay && bestTrack(other.replay).actions);
    if (!compared) return undefined;
    const score = other.replay ? attemptOf(other.replay).best.score : compared.review.best[0];
    this.rival.set({ ...other, ...compared, score: score ?? 0 });
    return this.rival.get();
  }

  /** Plays the other line, from where the two parted. */
  watchRival(): void {
    const rival = this.rival.get();
    if (!rival) return;
    const { line } = rival.review;
    const index = rival.parting?.index ?? 0;
    this.goTo(index);
    this.branch.show(this.#at(line.slice(0, index)), line.slice(index), 'rival');
  }

  /** Jumps to the losing move once it is found, unless the viewer has already moved. */
  #openAtLoss(): void {
    const { review } = this.analysis.store.get();
    if (!this.#isOpening || !review) return;
    this.#isOpening = false;
    const { step, playing } = this.playback.store.get();
    if (step > 0 || playing || this.branch.store.get()) return;
    const losing = review.costly.find(({ losesDeal }) => losesDeal);
    if (losing) this.seek(this.playback.stepOf(losing.index) ?? 0);
  }

  #at(line = ''): Position<Deal> {
    return positionAt(this.replay, line);
  }
}
