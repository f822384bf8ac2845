import { type Deal, isMove, type Position } from '@under-par/engine';
import { attemptOf, bestTrack, positionAt, type Replay } from '@under-par/engine/replay';
import type { Findings } from '@under-par/solver/review';

import type { Intent } from '@/features/table/intent';
import { Store } from '@/state/store';

import { Analysis, type AnalysisState, type ReviewWorkers } from '../analysis/analysis';
import type { Compared } from '../analysis/jobs';
import { judgementAt, Verdicts } from '../analysis/verdicts';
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
  readonly verdicts: Verdicts;
  readonly branch: Branch;
  readonly lesson = new Lesson();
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
    this.verdicts = new Verdicts(replay, tracks.best, workers.coach);
    this.branch = new Branch(this.analysis);
    this.score = attemptOf(replay).best.score;
    this.#isOpening = bookmark.step === undefined && bookmark.vs === undefined;
  }

  /** Starts the analysis. Returns a function that stops the session. */
  start(): () => void {
    const follow = (): void => {
      const { view, track, step, playing } = this.playback.store.get();
      this.analysis.watchWhole(view === 'whole' ? track : undefined);
      const isCostly = this.analysis.store.get().whole.costly.some(({ index }) => index === step);
      if (view === 'whole' && isCostly && !playing) void this.verdicts.judgeStep(track, step);
    };
    const stops = [
      this.playback.store.subscribe(follow),
      this.analysis.store.subscribe(follow),
      this.analysis.store.subscribe(() => this.#openAtLoss()),
    ];
    this.analyse();
    follow();
    return () => {
      for (const stop of stops) stop();
      this.analysis.stop();
      this.verdicts.stop();
      this.watch();
    };
  }

  /** Starts both solvers, or resumes them after a failure. */
  readonly analyse = (): void => {
    void this.analysis.start();
    void this.verdicts.line.start();
  };

  /** What the table asks for. While watching, a move begins a branch. */
  readonly ask = (intent: Intent): void => {
    const { step } = this.playback.store.get();
    if (this.lesson.store.get()) {
      if (typeof intent === 'string' && isMove(intent)) this.lesson.answer(intent);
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

  /** Goes to the next or the last move that the review has something to say about. */
  seekNotable(direction: 1 | -1): void {
    const { view, track, step } = this.playback.store.get();
    const costly = findingsOf(this.analysis.store.get(), view)?.costly ?? [];
    const judgements = this.verdicts.store.get();
    const isNotable = (at: number): boolean =>
      judgementAt(judgements, track, at)?.contrast !== undefined ||
      costly.some(({ index }) => index === at);
    for (let at = step + direction; at >= 0 && at < track.actions.length; at += direction) {
      if (isNotable(at)) {
        this.seek(at);
        return;
      }
    }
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

  /** Asks each mistake of the best line again. */
  learn(): void {
    const { best: track } = this.playback.tracks;
    const judgements = this.verdicts.store.get();
    this.playback.show('best');
    this.watch();
    this.lesson.open(
      track.lines.flatMap((line, index) => {
        const judgement = judgementAt(judgements, track, index);
        return judgement?.verdict === 'mistake'
          ? [{ ...judgement, index, position: this.#at(line) }]
          : [];
      }),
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
