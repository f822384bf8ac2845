import { isCleared, isStuck, type Random } from '@under-par/engine';
import { recordId } from '@under-par/protocol';

import type { Settings } from '@/features/settings/settings';
import { type Intent, interpret } from '@/features/table/intent';
import { atMost } from '@/state/at-most';
import { Store } from '@/state/store';
import { AfterFrameQueue } from '@/ui/after-frame';

import { type DealRequest, matchesRequest, type Mode, requestFor } from './deal-id';
import type { Dealer } from './dealer';
import { type Game, newGame, outcomeOf, withHelp, withStep } from './game';
import type { SoloHistory } from './history/history';
import type { Solver } from './jobs';
import type { SavedGames } from './saved-games';
import type { PreviousGame, SoloState } from './solo-state';
import { SolverHelp } from './solver-help';

/** Time spent playing. It is read off a clock that is passed in, and stands still when stopped. */
class Stopwatch {
  #bankedMs = 0;
  #since: number | undefined;

  constructor(private readonly now: () => number) {}

  read(): number {
    return Math.round(this.#bankedMs + (this.#since === undefined ? 0 : this.now() - this.#since));
  }

  set(ms: number, running: boolean): void {
    this.#bankedMs = ms;
    this.#since = running ? this.now() : undefined;
  }
}

export interface SoloParts {
  readonly dealer: Dealer;
  readonly solver: Solver;
  readonly games: SavedGames;
  readonly history: SoloHistory;
  readonly settings: Store<Settings>;
  readonly afterFrame: (work: () => void) => void;
  /** For time played. It never goes back. */
  readonly now: () => number;
  /** In milliseconds since 1970. */
  readonly date: () => number;
  readonly random: Random;
}

/**
 * Another tab can block storage, so the wait is limited. A game that loads later still replaces a
 * deal on which no move was made.
 */
const HISTORY_WAIT_MS = 2000;

/** Solo play: which game is on the table, its moves and its clock. */
export class SoloSession {
  readonly store = new Store<SoloState>({});
  readonly help: SolverHelp;
  readonly #stopwatch: Stopwatch;
  readonly #deferred: AfterFrameQueue;
  #visible = false;
  #dealVersion = 0;

  constructor(private readonly parts: SoloParts) {
    this.#stopwatch = new Stopwatch(parts.now);
    this.help = new SolverHelp(this.store, parts, {
      ask: (intent) => this.ask(intent),
      markHelped: () => this.#markHelped(),
    });
    this.#deferred = new AfterFrameQueue(parts.afterFrame);
    parts.history.rows.subscribe(() => this.#catchUp());
    let { era } = parts.history.owner.get();
    parts.history.owner.subscribe(() => {
      if (era !== (era = parts.history.owner.get().era)) this.#dropGame();
    });
  }

  /** Resumes a game that matches the request, or else deals one. */
  async open(request: DealRequest): Promise<void> {
    const { game } = this.store.get();
    const dealVersion = ++this.#dealVersion;
    if (game && matchesRequest(game, request)) {
      if (request.practice) this.store.patch({ game: { ...game, practice: request.practice } });
      return;
    }
    const previous = this.#leave();
    // The wrong deal must not be playable while the right one is found.
    if (game) this.#clearTable();
    await atMost(HISTORY_WAIT_MS, this.parts.history.ready());
    if (dealVersion !== this.#dealVersion) return;
    const found = this.parts.games.find(request);
    if (!found) await this.#deal(request, () => previous);
    else if (found.recent) this.#begin(found.game, request, previous);
    else this.#reopen(found.game, request, previous);
  }

  /** Resumes one particular game of a record, which has several if devices diverged. */
  resume(game: Game): void {
    this.#dealVersion++;
    this.#reopen(game, {}, this.#leave());
  }

  /** Deals a new game. Doing so while stuck gives the old one up, unless a mode was chosen. */
  async deal(chosen?: Mode): Promise<void> {
    await this.#deal({ mode: chosen ?? this.store.get().game?.mode }, () => {
      const position = this.store.get().game?.attempt.position;
      return this.#leave({ givesUp: !chosen && position !== undefined && isStuck(position) });
    });
  }

  /** The game to review, if it has a move. A review shows the solution, so it counts as help. */
  async review(request: DealRequest): Promise<Game | undefined> {
    await atMost(HISTORY_WAIT_MS, this.parts.history.ready());
    const { game: onTable } = this.store.get();
    const game =
      onTable && matchesRequest(onTable, request) ? onTable : this.parts.games.find(request)?.game;
    if (!game || game.log.length === 0) return undefined;
    const helped = withHelp(game, this.parts.date());
    if (game === onTable) this.store.patch({ game: helped });
    this.parts.games.save(helped);
    return helped;
  }

  readonly ask = (intent: Intent): void => {
    const { game, shown } = this.store.get();
    if (!game) return;
    if (shown) {
      this.help.stopShowing();
      if (typeof intent === 'string') return;
    }
    const step = interpret(game.attempt.position, game.future, intent);
    if (!step.ok) this.store.patch({ misplay: { move: step.move, code: step.code } });
    if (!step.ok || step.value.actions === '') return;

    const { settings, date } = this.parts;
    const playedMs = this.#stopwatch.read();
    const restarts = typeof intent === 'object' && intent.line === '';
    const timed = { ...game, playedMs, restartedMs: restarts ? playedMs : game.restartedMs };
    this.#setGame(
      withStep(settings.get().light ? withHelp(timed, date()) : timed, step.value, date()),
    );
    this.#deferred.add(this.#save);
  };

  /** The clock runs only while somebody is looking at the table. */
  setVisible(visible: boolean): void {
    const leaves = this.#visible && !visible;
    this.#visible = visible;
    this.#setClock(this.#stopwatch.read());
    this.#deferred.flush();
    // Another tab may have moved on to another deal, which is then the one to resume.
    if (leaves) this.#save({ latest: false });
  }

  /** Time played since the deal or the last restart. */
  clockMs(): number {
    return this.#stopwatch.read() - (this.store.get().game?.restartedMs ?? 0);
  }

  /** The current game stays playable until the new deal is ready. Only then is `leave` called. */
  async #deal(request: DealRequest, leave: () => PreviousGame | undefined): Promise<void> {
    const { dealer, games, settings, random } = this.parts;
    const dealVersion = ++this.#dealVersion;
    const deal = await dealer.deal(request, settings.get().checkedOnly);
    if (dealVersion !== this.#dealVersion) return;
    if (!deal) {
      this.store.patch({ dealerFailed: true });
      return;
    }
    const previous = leave();
    const fresh = newGame(deal, random(2 ** 32));
    this.#reopen(games.resume(fresh) ?? fresh, request, previous);
  }

  /** Saves the current game and, if it is unfinished, returns whether it was kept or given up. */
  #leave({ givesUp } = { givesUp: false }): PreviousGame | undefined {
    const { history, date } = this.parts;
    this.#deferred.flush();
    this.#save({ latest: false });
    const { game } = this.store.get();
    const record = game && history.record(game);
    if (!record || outcomeOf(record).state !== 'unfinished') return undefined;
    if (givesUp) history.giveUp(record, date());
    return { status: givesUp ? 'lost' : 'kept', deal: record };
  }

  /** Like `#begin`, but a cleared deal restarts from its first move, in the same record. */
  #reopen(game: Game, request: DealRequest, previous: PreviousGame | undefined): void {
    this.#begin(game, request, previous);
    if (!isCleared(game.attempt.position)) return;
    this.ask({ line: '' });
    this.store.patch({ previous });
  }

  #begin(game: Game, { practice }: DealRequest, previous: PreviousGame | undefined): void {
    const { dealer, settings } = this.parts;
    const isSame = previous && 'deal' in previous && recordId(previous.deal) === recordId(game);
    this.#setGame({ ...game, practice: practice ?? game.practice }, isSame ? undefined : previous);
    this.#deferred.add(this.#save);
    this.#deferred.add(() => dealer.prepare(game.mode, settings.get().checkedOnly));
  }

  #setGame(game: Game, previous?: PreviousGame): void {
    this.store.set({ game, previous });
    this.#setClock(game.playedMs);
    this.#deferred.add(this.help.prefetch);
    this.help.reset();
  }

  #clearTable(): void {
    this.store.set({});
    this.help.reset();
  }

  /** Follows another tab or device that is playing the same game. */
  #catchUp(): void {
    const { game } = this.store.get();
    const ahead = game && this.parts.games.newerCopy(game);
    if (ahead) this.#setGame(ahead);
  }

  /** The history was removed, as on signing out, so the game on the table must go too. */
  #dropGame(): void {
    const { game } = this.store.get();
    this.#clearTable();
    if (!game) return;
    // A deal with no moves reveals nothing about the player, so the same one is dealt again.
    const request = game.log.length === 0 ? requestFor(game) : { mode: game.mode };
    void this.#deal(request, () => ({ status: 'signedOut' }));
  }

  #setClock(ms: number): void {
    const position = this.store.get().game?.attempt.position;
    const underWay = position !== undefined && position.line !== '' && !isCleared(position);
    this.#stopwatch.set(ms, this.#visible && underWay);
  }

  #markHelped(): void {
    const { game } = this.store.get();
    this.store.patch({ game: game && withHelp(game, this.parts.date()) });
    this.#deferred.add(this.#save);
  }

  readonly #save = (options?: { latest: boolean }): void => {
    const { game } = this.store.get();
    if (game) this.parts.games.save({ ...game, playedMs: this.#stopwatch.read() }, options);
  };
}
