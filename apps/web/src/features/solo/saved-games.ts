import { Saved, type Shelf } from '@/state/saved';

import { type Game, type GameRecord, gameRecord, recordOf, resumeGame } from './game';

const KEY = 'under-par.game';

/** The solo games that a browser keeps. */
export class SavedGames {
  /** The game that was last played in any tab. */
  readonly #latest: Saved<GameRecord>;
  /** This tab's own, so that another deal in another tab does not cost it a reload. */
  readonly #here: Saved<GameRecord>;

  constructor(browser: Shelf, tab: Shelf) {
    this.#latest = new Saved(browser, KEY, 1, gameRecord);
    this.#here = new Saved(tab, KEY, 1, gameRecord);
  }

  save(game: Game): void {
    const record = recordOf(game);
    this.#latest.write(record);
    this.#here.write(record);
  }

  /** This tab's first. */
  resumable(): Game[] {
    const [here, latest] = [this.#here.read(), this.#latest.read()];
    const records = here?.key === latest?.key ? [latest] : [here, latest];
    return records.flatMap((record) => (record && resumeGame(record)) ?? []);
  }

  isLatest(game: Game): boolean {
    return this.#latest.read()?.key === game.key;
  }

  /** The same game, if another tab has taken it further. It becomes this tab's too. */
  furtherOn(game: Game): Game | undefined {
    const record = this.#latest.read();
    if (record?.key !== game.key || record.log.length < game.log.length) return undefined;
    const same = record.log.length === game.log.length && record.helpedAt === game.helpedAt;
    const further = same ? undefined : resumeGame(record);
    if (further) this.#here.write(record);
    return further;
  }

  /** Calls back when another tab saves. Gives the function that stops it. */
  watch(listener: () => void): () => void {
    return this.#latest.watch(listener);
  }
}
