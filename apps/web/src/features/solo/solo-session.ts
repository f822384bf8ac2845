import {
  type Deal,
  isCleared,
  type Position,
  playLine,
  type Random,
  startPosition,
  unwrap,
} from '@under-par/engine';

import type { Settings } from '@/features/settings/settings';
import { type Intent, interpret, type Misplay } from '@/features/table/intent';
import { Store } from '@/state/store';

import { Adviser } from './adviser';
import { Chores } from './chores';
import { grants, type Mode, type Wish } from './deal-id';
import type { Dealer } from './dealer';
import { type Game, newGame, withHelp, withStep } from './game';
import type { Advice, Solver } from './jobs';
import type { SavedGames } from './saved-games';
import { type Statistics, withGameLeft, withProgress } from './statistics';
import { Stopwatch } from './stopwatch';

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
}

export interface SoloParts {
  readonly dealer: Dealer;
  readonly solver: Solver;
  readonly games: SavedGames;
  readonly statistics: Store<Statistics>;
  readonly settings: Store<Settings>;
  readonly afterFrame: (work: () => void) => void;
  readonly now: () => number;
  readonly random: Random;
}

const SHOW_STEP_MS = 420;

/** Solo play: the game on the table, its record, and the solver at its side. */
export class SoloSession {
  readonly store = new Store<SoloState>({});
  readonly #stopwatch: Stopwatch;
  readonly #adviser: Adviser;
  readonly #chores: Chores;
  #attended = false;
  /** Rises whenever the table changes, so that an answer about an earlier one is dropped. */
  #turn = 0;
  #dealing = 0;

  constructor(private readonly parts: SoloParts) {
    this.#stopwatch = new Stopwatch(parts.now);
    this.#adviser = new Adviser(parts.solver);
    this.#chores = new Chores(parts.afterFrame);
    parts.settings.subscribe(() => this.#updateLight());
  }

  /** Resumes the game in progress if it is what was wished for, and otherwise deals. */
  async open(wish: Wish): Promise<void> {
    const { game } = this.store.get();
    this.#dealing++;
    if (game && grants(game, wish)) return;
    this.#chores.finish();
    const stored = this.parts.games.resumable();
    const wished = stored.find((it) => grants(it, wish));
    if (wished) {
      this.#begin(wished);
      return;
    }
    // The wrong deal must not be playable while the right one is made.
    if (game) this.store.set({});
    await this.#deal(wish, game ?? stored[0]);
  }

  async deal(mode?: Mode, number?: number): Promise<void> {
    const { game } = this.store.get();
    await this.#deal({ mode: mode ?? game?.mode, number }, game);
  }

  /** The game in progress, if it has a move to review. That shows the solution, so it counts as help. */
  review(): Game | undefined {
    const { game: shown } = this.store.get();
    const game = shown ?? this.parts.games.resumable()[0];
    if (!game || game.log.length === 0) return undefined;
    if (shown) {
      this.#help({});
      this.#chores.finish();
      return this.store.get().game;
    }
    const helped = withHelp(game);
    this.parts.games.save(helped);
    return helped;
  }

  readonly ask = (intent: Intent): void => {
    const { game, shown } = this.store.get();
    if (!game) return;
    if (shown) {
      this.stopShowing();
      if (typeof intent === 'string') return;
    }
    const step = interpret(game.attempt.position, game.future, intent);
    if (!step.ok) this.store.patch({ misplay: { move: step.move, code: step.code } });
    if (!step.ok || step.value.actions === '') return;

    const { settings } = this.parts;
    const playedMs = this.#stopwatch.read();
    const restarts = typeof intent === 'object' && intent.line === '';
    const timed = { ...game, playedMs, restartedMs: restarts ? playedMs : game.restartedMs };
    const next = withStep(settings.get().light ? withHelp(timed) : timed, step.value);
    this.#lay(next);
    this.#count((statistics) => withProgress(statistics, game, next));
    this.#chores.add(this.#save);
  };

  readonly hint = async (): Promise<void> => {
    if (this.store.get().shown) this.stopShowing();
    const advice = await this.#consult((position) => this.#adviser.about(position));
    if (advice) this.#help({ advice, asked: (this.store.get().asked ?? 0) + 1 });
  };

  /** Undoes the move that lost the deal and all after it, and points at a better one. */
  async takeBack(): Promise<void> {
    const { game, advice } = this.store.get();
    if (!game || advice?.soundMoves === undefined) return;
    this.ask({ line: game.attempt.position.line.slice(0, advice.soundMoves) });
    await this.hint();
  }

  /** Plays the perfect line from the start. It is a lesson, so it wins nothing. */
  async show(): Promise<void> {
    const position = this.store.get().game?.attempt.position;
    if (!position) return;
    const start = startPosition(position.rules, position.deal);
    const line = await this.#consult(() => this.parts.solver('bestLine', start));
    if (line === undefined) return;
    const turn = ++this.#turn;
    this.#help({ advice: undefined, asked: 0, misplay: undefined });
    for (let moves = 0; moves <= line.length && turn === this.#turn; moves++) {
      this.store.patch({ shown: unwrap(playLine(start, line.slice(0, moves))) });
      await new Promise((resolve) => setTimeout(resolve, SHOW_STEP_MS));
    }
  }

  stopShowing(): void {
    this.#turn++;
    this.store.patch({ shown: undefined });
    this.#updateLight();
  }

  /** The clock runs only while somebody is looking at the table. */
  attend(attended: boolean): void {
    const leaves = this.#attended && !attended;
    this.#attended = attended;
    this.#setClock(this.#stopwatch.read());
    this.#chores.finish();
    const { game } = this.store.get();
    // Another tab may have moved on to another deal, which is then the one to resume.
    if (leaves && game && this.parts.games.isLatest(game)) this.#save();
  }

  /** Time played since the deal or the last restart. */
  clockMs(): number {
    return this.#stopwatch.read() - (this.store.get().game?.restartedMs ?? 0);
  }

  /** Follows another tab that is playing the same game, so that it is not counted twice. */
  catchUp(): void {
    const { game } = this.store.get();
    const ahead = game && this.parts.games.furtherOn(game);
    if (ahead) this.#lay(ahead);
  }

  async #deal(wish: Wish, left: Game | undefined): Promise<void> {
    const { dealer, settings, random } = this.parts;
    const dealing = ++this.#dealing;
    const deal = await dealer.deal(wish, settings.get().checkedOnly);
    if (dealing !== this.#dealing) return;
    if (!deal) {
      this.store.patch({ dealerFailed: true });
      return;
    }
    const last = this.store.get().game ?? left;
    if (last) this.#count((statistics) => withGameLeft(statistics, last));
    this.#begin(newGame(deal, random(2 ** 32)));
    this.#chores.add(this.#save);
  }

  #begin(game: Game): void {
    const { dealer, settings } = this.parts;
    this.#lay(game);
    this.#chores.add(() => dealer.prepare(game.mode, settings.get().checkedOnly));
  }

  #lay(game: Game): void {
    this.#turn++;
    this.store.set({ game });
    this.#setClock(game.playedMs);
    this.#chores.add(this.#thinkAhead);
    this.#updateLight();
  }

  #setClock(ms: number): void {
    const position = this.store.get().game?.attempt.position;
    const underWay = position !== undefined && position.line !== '' && !isCleared(position);
    this.#stopwatch.set(ms, this.#attended && underWay);
  }

  #help(changes: SoloState): void {
    const { game } = this.store.get();
    this.store.patch({ ...changes, game: game && withHelp(game) });
    this.#chores.add(this.#save);
  }

  #updateLight(): void {
    const { advice, shown } = this.store.get();
    if (!this.parts.settings.get().light || advice || shown) return;
    void this.#consult((position) => this.#adviser.about(position)).then((found) => {
      if (found) this.store.patch({ advice: found });
    });
  }

  /** The solver's answer about the table, unless the table has changed since or the solver failed. */
  async #consult<Answer>(
    question: (position: Position<Deal>) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const position = this.store.get().game?.attempt.position;
    if (!position) return undefined;
    const turn = this.#turn;
    const answer = await question(position).catch(() => undefined);
    if (turn !== this.#turn) return undefined;
    const solverFailed = answer === undefined;
    if (solverFailed !== (this.store.get().solverFailed ?? false))
      this.store.patch({ solverFailed });
    return answer;
  }

  #count(change: (statistics: Statistics) => Statistics): void {
    const { statistics } = this.parts;
    this.#chores.add(() => {
      const counted = change(statistics.get());
      if (counted !== statistics.get()) statistics.set(counted);
    });
  }

  readonly #thinkAhead = (): void => {
    const { game } = this.store.get();
    if (game) this.#adviser.thinkAhead(game.attempt.position);
  };

  readonly #save = (): void => {
    const { game } = this.store.get();
    if (game) this.parts.games.save({ ...game, playedMs: this.#stopwatch.read() });
  };
}
