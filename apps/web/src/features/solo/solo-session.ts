import { isCleared, isStuck, type Random } from '@under-par/engine';
import { recordId } from '@under-par/protocol';

import type { Settings } from '@/features/settings/settings';
import { type Intent, interpret } from '@/features/table/intent';
import { atMost } from '@/state/at-most';
import { Store } from '@/state/store';

import { Chores } from './chores';
import { Counsel } from './counsel';
import { grants, type Mode, type Wish, wishFor } from './deal-id';
import type { Dealer } from './dealer';
import { type Game, newGame, withHelp, withStep } from './game';
import type { SoloHistory } from './history/history';
import type { Solver } from './jobs';
import { outcomeOf } from './outcome';
import type { SavedGames } from './saved-games';
import type { Parting, SoloState } from './solo-state';
import { Stopwatch } from './stopwatch';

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

/** Another tab can hold storage up. A game that is read later still takes over an untouched deal. */
const HISTORY_WAIT_MS = 2000;

/** Solo play: which game is on the table, its moves and its clock. */
export class SoloSession {
  readonly store = new Store<SoloState>({});
  readonly counsel: Counsel;
  readonly #stopwatch: Stopwatch;
  readonly #chores: Chores;
  #attended = false;
  #dealing = 0;

  constructor(private readonly parts: SoloParts) {
    this.#stopwatch = new Stopwatch(parts.now);
    this.counsel = new Counsel(this.store, parts, {
      ask: (intent) => this.ask(intent),
      markHelped: () => this.#markHelped(),
    });
    this.#chores = new Chores(parts.afterFrame);
    parts.history.rows.subscribe(() => this.#catchUp());
    let { era } = parts.history.owner.get();
    parts.history.owner.subscribe(() => {
      if (era !== (era = parts.history.owner.get().era)) this.#clear();
    });
  }

  /** Returns to a game if there is one that is what was wished for, and otherwise deals. */
  async open(wish: Wish): Promise<void> {
    const { game } = this.store.get();
    const dealing = ++this.#dealing;
    if (game && grants(game, wish)) {
      if (wish.practice) this.store.patch({ game: { ...game, practice: wish.practice } });
      return;
    }
    const parting = this.#leave();
    // The wrong deal must not be playable while the right one is found.
    if (game) this.#empty();
    await atMost(HISTORY_WAIT_MS, this.parts.history.ready());
    if (dealing !== this.#dealing) return;
    const found = this.parts.games.find(wish);
    if (!found) await this.#deal(wish, () => parting);
    else if (found.recent) this.#begin(found.game, wish, parting);
    else this.#return(found.game, wish, parting);
  }

  /** Returns to one of a record's games, of which there are several if devices played apart. */
  resume(game: Game): void {
    this.#dealing++;
    this.#return(game, {}, this.#leave());
  }

  /** Takes a new deal. Moving on while stuck gives the game up; choosing a level or rules never does. */
  async deal(chosen?: Mode): Promise<void> {
    await this.#deal({ mode: chosen ?? this.store.get().game?.mode }, () => {
      const position = this.store.get().game?.attempt.position;
      return this.#leave({ givesUp: !chosen && position !== undefined && isStuck(position) });
    });
  }

  /** A game that has a move to review. That shows the solution, so it counts as help. */
  async review(wish: Wish): Promise<Game | undefined> {
    await atMost(HISTORY_WAIT_MS, this.parts.history.ready());
    const { game: onTable } = this.store.get();
    const game = onTable && grants(onTable, wish) ? onTable : this.parts.games.find(wish)?.game;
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
      this.counsel.stopShowing();
      if (typeof intent === 'string') return;
    }
    const step = interpret(game.attempt.position, game.future, intent);
    if (!step.ok) this.store.patch({ misplay: { move: step.move, code: step.code } });
    if (!step.ok || step.value.actions === '') return;

    const { settings, date } = this.parts;
    const playedMs = this.#stopwatch.read();
    const restarts = typeof intent === 'object' && intent.line === '';
    const timed = { ...game, playedMs, restartedMs: restarts ? playedMs : game.restartedMs };
    this.#lay(withStep(settings.get().light ? withHelp(timed, date()) : timed, step.value, date()));
    this.#chores.add(this.#save);
  };

  /** The clock runs only while somebody is looking at the table. */
  attend(attended: boolean): void {
    const leaves = this.#attended && !attended;
    this.#attended = attended;
    this.#setClock(this.#stopwatch.read());
    this.#chores.finish();
    // Another tab may have moved on to another deal, which is then the one to resume.
    if (leaves) this.#save({ latest: false });
  }

  /** Time played since the deal or the last restart. */
  clockMs(): number {
    return this.#stopwatch.read() - (this.store.get().game?.restartedMs ?? 0);
  }

  /** The game on the table stays in play until the new one is there, and is left only then. */
  async #deal(wish: Wish, leave: () => Parting | undefined): Promise<void> {
    const { dealer, games, settings, random } = this.parts;
    const dealing = ++this.#dealing;
    const deal = await dealer.deal(wish, settings.get().checkedOnly);
    if (dealing !== this.#dealing) return;
    if (!deal) {
      this.store.patch({ dealerFailed: true });
      return;
    }
    const parting = leave();
    const fresh = newGame(deal, random(2 ** 32));
    this.#return(games.resume(fresh) ?? fresh, wish, parting);
  }

  /** Saves the game on the table, and says what has become of it unless it was over. */
  #leave({ givesUp } = { givesUp: false }): Parting | undefined {
    const { history, date } = this.parts;
    this.#chores.finish();
    this.#save({ latest: false });
    const { game } = this.store.get();
    const record = game && history.record(game);
    if (!record || outcomeOf(record).state !== 'unfinished') return undefined;
    if (givesUp) history.giveUp(record, date());
    return { fate: givesUp ? 'lost' : 'kept', deal: record };
  }

  /** A deal that was won and left is played from its start again, in the same record. */
  #return(game: Game, wish: Wish, parting: Parting | undefined): void {
    this.#begin(game, wish, parting);
    if (!isCleared(game.attempt.position)) return;
    this.ask({ line: '' });
    this.store.patch({ parting });
  }

  #begin(game: Game, { practice }: Wish, parting: Parting | undefined): void {
    const { dealer, settings } = this.parts;
    const isSame = parting && 'deal' in parting && recordId(parting.deal) === recordId(game);
    this.#lay({ ...game, practice: practice ?? game.practice }, isSame ? undefined : parting);
    this.#chores.add(this.#save);
    this.#chores.add(() => dealer.prepare(game.mode, settings.get().checkedOnly));
  }

  #lay(game: Game, parting?: Parting): void {
    this.store.set({ game, parting });
    this.#setClock(game.playedMs);
    this.#chores.add(this.counsel.thinkAhead);
    this.counsel.startAfresh();
  }

  #empty(): void {
    this.store.set({});
    this.counsel.startAfresh();
  }

  /** Follows another tab or device that is playing the same game. */
  #catchUp(): void {
    const { game } = this.store.get();
    const ahead = game && this.parts.games.furtherOn(game);
    if (ahead) this.#lay(ahead);
  }

  /** The history has left the browser, and the game on the table goes with it. */
  #clear(): void {
    const { game } = this.store.get();
    this.#empty();
    if (!game) return;
    // A deal that was only just opened holds nothing of theirs.
    const wish = game.log.length === 0 ? wishFor(game) : { mode: game.mode };
    void this.#deal(wish, () => ({ fate: 'signedOut' }));
  }

  #setClock(ms: number): void {
    const position = this.store.get().game?.attempt.position;
    const underWay = position !== undefined && position.line !== '' && !isCleared(position);
    this.#stopwatch.set(ms, this.#attended && underWay);
  }

  #markHelped(): void {
    const { game } = this.store.get();
    this.store.patch({ game: game && withHelp(game, this.parts.date()) });
    this.#chores.add(this.#save);
  }

  readonly #save = (options?: { latest: boolean }): void => {
    const { game } = this.store.get();
    if (game) this.parts.games.save({ ...game, playedMs: this.#stopwatch.read() }, options);
  };
}
