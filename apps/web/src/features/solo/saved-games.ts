import { makeSoloLog, type SoloRecord } from '@under-par/protocol';
import * as v from 'valibot';

import { type GetStorage, Saved } from '@/state/saved';

import { type DealRef, type DealRequest, matchesRequest } from './deal-id';
import { type Game, gameOf, recordOf, resumeGame, savedGame, unfinished } from './game';
import type { SoloHistory } from './history/history';

const KEY = 'under-par.game';

const schema = v.object({ ...savedGame.entries, era: v.optional(v.number(), 0) });

/**
 * Finds and saves solo games. The history holds them all, but writes asynchronously. So the current
 * game is also written to Web Storage, which is synchronous and survives a closing tab.
 */
export class SavedGames {
  /** The game that was last on the table in any tab. */
  readonly #latest;
  /** This tab's game, so that reloading `/` returns to it whatever other tabs play. */
  readonly #here;

  constructor(
    browser: GetStorage,
    tab: GetStorage,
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

  /** Copies the games in Web Storage into the history. */
  recover(): void {
    for (const game of this.recent()) this.#record(game);
  }

  /** Calls `recover` whenever another tab saves. */
  followOtherTabs(): void {
    this.#latest.watch(() => this.recover());
  }

  /** The games that were last on the table, this tab's first. An earlier player's are dropped. */
  recent(): Game[] {
    const { era } = this.history.owner.get();
    return [this.#here, this.#latest].flatMap((storage) => {
      const saved = storage.read();
      if (!saved) return [];
      if (saved.era >= era) return resumeGame(v.parse(savedGame, saved)) ?? [];
      storage.remove();
      return [];
    });
  }

  /** The saved game that matches a request. `recent` means that it was the last on the table. */
  find(request: DealRequest): { game: Game; recent: boolean } | undefined {
    const last = this.recent().find((game) => matchesRequest(game, request));
    if (last) return { game: this.newerCopy(last) ?? last, recent: true };
    const isNamed = request.number !== undefined || request.board !== undefined;
    const records = this.history.records();
    const record = (isNamed ? records : unfinished(records)).find((it) =>
      matchesRequest(it, request),
    );
    const game = record && this.resume(record);
    return game && { game, recent: false };
  }

  /** The game that was last played on a deal, on any device. */
  resume(deal: DealRef): Game | undefined {
    return this.#first(this.history.record(deal), () => true);
  }

  /** The same game, if another tab or device has taken it further. */
  newerCopy(game: Game): Game | undefined {
    const own = makeSoloLog(game);
    return this.#first(this.history.record(game), (log) => log !== own && log.startsWith(own));
  }

  #first(record: SoloRecord | undefined, matches: (log: string) => boolean): Game | undefined {
    const game = record?.games.find(({ log }) => matches(log));
    return record && game && gameOf(record, game);
  }

  #record(game: Game): void {
    // A deal that was only looked at leaves no record.
    if (game.log.length > 0 || game.helpedAt !== null) void this.history.merge([recordOf(game)]);
  }
}
