import { makeSoloLog, type SoloRecord } from '@under-par/protocol';
import * as v from 'valibot';

import { Saved, type Shelf } from '@/state/saved';

import { type Dealt, grants, type Wish } from './deal-id';
import { type Game, gameOf, recordOf, resumeGame, savedGame } from './game';
import type { SoloHistory } from './history/history';
import { unfinished } from './outcome';

const KEY = 'under-par.game';

const schema = v.object({ ...savedGame.entries, era: v.optional(v.number(), 0) });

/**
 * Finds and saves solo games. The history holds them all, but writes a moment later. So the game
 * on the table is also written at once to Web Storage, where no closing tab can lose it.
 */
export class SavedGames {
  /** The game that was last on the table in any tab. */
  readonly #latest;
  /** This tab's own, so that `/` reloads to it whatever other tabs play. */
  readonly #here;

  constructor(
    browser: Shelf,
    tab: Shelf,
    private readonly history: SoloHistory,
  ) {
    this.#latest = new Saved(browser, KEY, 1, schema);
    this.#here = new Saved(tab, KEY, 1, schema);
  }

  /** With `latest` false, the game that a new tab opens stays as it is. */
  save(game: Game, { latest = true } = {}): void {
    const saved = v.parse(schema, { ...game, era: this.history.owner.get().era });
    if (latest) this.#latest.write(saved);
    this.#here.write(saved);
    this.#record(game);
  }

  /** Brings the history up to date with Web Storage. */
  recover(): void {
    for (const game of this.recent()) this.#record(game);
  }

  /** Does that whenever another tab saves. */
  followOtherTabs(): void {
    this.#latest.watch(() => this.recover());
  }

  /** The games that were last on the table, this tab's first. An earlier player's are dropped. */
  recent(): Game[] {
    const { era } = this.history.owner.get();
    return [this.#here, this.#latest].flatMap((place) => {
      const saved = place.read();
      if (!saved) return [];
      if (saved.era >= era) return resumeGame(v.parse(savedGame, saved)) ?? [];
      place.remove();
      return [];
    });
  }

  /** The game that a wish returns to, and whether it comes straight from the table. */
  find(wish: Wish): { game: Game; recent: boolean } | undefined {
    const last = this.recent().find((game) => grants(game, wish));
    if (last) return { game: this.furtherOn(last) ?? last, recent: true };
    const isNamed = wish.number !== undefined || wish.board !== undefined;
    const records = this.history.records();
    const record = (isNamed ? records : unfinished(records)).find((it) => grants(it, wish));
    const game = record && this.resume(record);
    return game && { game, recent: false };
  }

  /** The game that was last played on a deal, on any device. */
  resume(deal: Dealt): Game | undefined {
    return this.#first(this.history.record(deal), () => true);
  }

  /** The same game, if another tab or device has taken it further. */
  furtherOn(game: Game): Game | undefined {
    const own = makeSoloLog(game);
    return this.#first(this.history.record(game), (log) => log !== own && log.startsWith(own));
  }

  #first(record: SoloRecord | undefined, suits: (log: string) => boolean): Game | undefined {
    const game = record?.games.find(({ log }) => suits(log));
    return record && game && gameOf(record, game);
  }

  #record(game: Game): void {
    // A deal that was only looked at leaves no record.
    if (game.log.length > 0 || game.helpedAt !== null) void this.history.keep([recordOf(game)]);
  }
}
