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
import type { Saved } from '@/state/saved';
import { Store } from '@/state/store';

import { Adviser } from './adviser';
import type { Mode, Wish } from './deal-id';
import type { Dealer } from './dealer';
import {
  type Game,
  type GameRecord,
  newGame,
  recordOf,
  resumeGame,
  withHelp,
  withStep,
} from './game';
import type { Advice, Runner, SoloDeal } from './jobs';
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
  /** The perfect line, being played in front of the game, which waits unchanged. */
  readonly shown?: Position<Deal> | undefined;
}

export interface SoloParts {
  readonly dealer: Dealer;
  readonly solver: Runner;
  /** The game that was last played in any tab. */
  readonly saved: Saved<GameRecord>;
  /** This tab's own, so that another deal in another tab does not cost it a reload. */
  readonly savedHere: Saved<GameRecord>;
  readonly statistics: Store<Statistics>;
  readonly settings: Store<Settings>;
  readonly now: () => number;
  readonly random: Random;
}

const SHOW_STEP_MS = 420;

/** Solo play: the game on the table, its record, and the solver at its side. */
export class SoloSession {
  readonly store = new Store<SoloState>({});
  readonly #stopwatch: Stopwatch;
  readonly #adviser: Adviser;
  #attended = false;
  /** Rises whenever the table changes, so that an answer about an earlier one is dropped. */
  #turn = 0;
  #dealing = 0;

  constructor(private readonly parts: SoloParts) {
    this.#stopwatch = new Stopwatch(parts.now);
    this.#adviser = new Adviser(parts.solver);
    parts.settings.subscribe(() => this.#updateLight());
  }

  /** Resumes the game in progress if it is what was wished for, and otherwise deals. */
  async open({ mode, number }: Wish): Promise<void> {
    const known = this.#knownGames();
    const grants = (it: Game): boolean =>
      (mode ?? it.mode) === it.mode && (number ?? it.number) === it.number;
    const game = known.find(grants);
    if (game) {
      this.#dealing++;
      if (game !== this.store.get().game) this.#begin(game);
      return;
    }
    // The wrong deal must not be playable while the right one is made.
    this.store.set({});
    await this.#deal(mode ?? 'easy', number, known[0]);
  }

  async deal(mode?: Mode, number?: number): Promise<void> {
    const { game } = this.store.get();
    await this.#deal(mode ?? game?.mode ?? 'easy', number, game);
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

    const { statistics, settings } = this.parts;
    const playedMs = this.#stopwatch.read();
    const restarts = typeof intent === 'object' && intent.line === '';
    const timed = { ...game, playedMs, restartedMs: restarts ? playedMs : game.restartedMs };
    const next = withStep(settings.get().light ? withHelp(timed) : timed, step.value);
    const counted = withProgress(statistics.get(), game, next);
    if (counted !== statistics.get()) statistics.set(counted);
    this.#lay(next);
    this.#save();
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
    // Another tab may have moved on to another deal, which is then the one to resume.
    if (leaves && this.parts.saved.read()?.key === this.store.get().game?.key) this.#save();
  }

  /** Time played since the deal or the last restart. */
  clockMs(): number {
    return this.#stopwatch.read() - (this.store.get().game?.restartedMs ?? 0);
  }

  /** Follows another tab that is playing the same game, so that it is not counted twice. */
  catchUp(): void {
    const { game } = this.store.get();
    const record = this.parts.saved.read();
    if (!game || record?.key !== game.key || record.log.length < game.log.length) return;
    const same = record.log.length === game.log.length && record.helpedAt === game.helpedAt;
    const ahead = same ? undefined : resumeGame(record);
    if (!ahead) return;
    this.#lay(ahead);
    this.parts.savedHere.write(record);
  }

  /** The games that could be resumed, this tab's first. */
  #knownGames(): Game[] {
    const [here, latest] = [this.parts.savedHere.read(), this.parts.saved.read()];
    const records = here?.key === latest?.key ? [latest] : [here, latest];
    const games = [this.store.get().game, ...records.map((record) => record && resumeGame(record))];
    return games.filter((game) => game !== undefined);
  }

  async #deal(mode: Mode, number: number | undefined, left: Game | undefined): Promise<void> {
    const { dealer, settings, statistics, random } = this.parts;
    const dealing = ++this.#dealing;
    const deal: SoloDeal = await (number === undefined
      ? dealer.next(mode, settings.get().checkedOnly)
      : dealer.numbered({ mode, number }));
    if (dealing !== this.#dealing) return;
    const last = this.store.get().game ?? left;
    if (last) statistics.set(withGameLeft(statistics.get(), last));
    this.#begin(newGame(deal, random(2 ** 32)));
    this.#save();
  }

  #begin(game: Game): void {
    const { dealer, settings } = this.parts;
    this.#lay(game);
    dealer.prepare(game.mode, settings.get().checkedOnly);
  }

  #lay(game: Game): void {
    this.#turn++;
    this.store.set({ game });
    this.#setClock(game.playedMs);
    this.#adviser.thinkAhead(game.attempt.position);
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
    this.#save();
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
    this.store.patch({ solverFailed: answer === undefined });
    return answer;
  }

  #save(): void {
    const { game } = this.store.get();
    if (!game) return;
    const record = { ...recordOf(game), playedMs: this.#stopwatch.read() };
    this.parts.saved.write(record);
    this.parts.savedHere.write(record);
  }
}
