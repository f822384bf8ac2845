import type { ClashView } from '@under-par/protocol';

import { mergeEntries, postInstead, withdrawEntries } from '../daily/posting';
import type { Environment } from '../environment';
import { findClashes } from '../players/clash-store';
import { lockPlayers, roomCodesOf } from '../players/store';
import { forgetRacing, moveRacing } from '../rooms/belongings-store';
import { eraseSolo, moveSolo } from '../solo/store';
import { findDisplaced, swap } from './displaced-store';
import { type Export, readExport } from './export-store';
import {
  eraseAttempts,
  erasePlayer,
  moveAttempts,
  retireGuest,
  wasSeenSince,
} from './history-store';

/** All that a player has done, as one thing: to be merged, exported or erased. */
export class Histories {
  constructor(private readonly env: Environment) {}

  /** The contests at which a merge would make a played attempt stop counting. */
  async clashes(guestId: string, playerId: string): Promise<ClashView[]> {
    return (await findClashes(this.env.db, guestId, playerId))
      .filter(({ displaced }) => displaced.played)
      .map(({ contest, day, hole, kept, displaced }) => {
        const counts = kept.playerId === guestId ? 'guest' : 'player';
        const [guest, player] = counts === 'guest' ? [kept, displaced] : [displaced, kept];
        return { contest, day, hole, counts, guestScore: guest.score, playerScore: player.score };
      });
  }

  /** Gives a guest's whole history to another player. No attempt or seat is lost. */
  async merge(guestId: string, playerId: string): Promise<void> {
    const { db, clock, announcer } = this.env;
    await db.$transaction(async (tx) => {
      // Another tab may have merged this guest a moment ago.
      if (!(await lockPlayers(tx, [guestId, playerId]))) return;
      await mergeEntries(tx, guestId, playerId, clock.now());
      await moveRacing(tx, guestId, playerId, clock.now());
      await moveAttempts(tx, guestId, playerId);
      await moveSolo(tx, guestId, playerId);
      await retireGuest(tx, guestId, playerId);
    });
    announcer.dismiss({ playerId: guestId });
    for (const code of await roomCodesOf(db, playerId)) announcer.roomChanged(code);
  }

  /**
   * The first release's merge could let an attempt with no action displace a played one. This gives
   * those their place back. Any node may call it, any number of times.
   */
  async reinstate(): Promise<void> {
    const { db, clock, log } = this.env;
    for (const displaced of await findDisplaced(db)) {
      const { id, playerId, contest, untouchedId } = displaced;
      const swapped = await db.$transaction(async (tx) => {
        if (!(await lockPlayers(tx, [playerId]))) return false;
        if (!(await swap(tx, displaced, clock.now()))) return false;
        if (contest === 'hole') await postInstead(tx, untouchedId, id);
        return true;
      });
      if (swapped) log.info({ playerId, attemptId: id }, 'reinstated a displaced result');
    }
  }

  export(playerId: string): Promise<Export> {
    return readExport(this.env.db, { playerId, now: this.env.clock.now() });
  }

  /**
   * All that stays is a nameless seat, with its score, in each race that others played too.
   * With `unseenSince`, a player who has just come back is spared.
   */
  async erase(playerId: string, { unseenSince }: { unseenSince?: Date } = {}): Promise<void> {
    const { db, clock, announcer } = this.env;
    const codes = await roomCodesOf(db, playerId);
    const erased = await db.$transaction(async (tx) => {
      if (!(await lockPlayers(tx, [playerId]))) return false;
      if (unseenSince && (await wasSeenSince(tx, playerId, unseenSince))) return false;
      await withdrawEntries(tx, playerId);
      await forgetRacing(tx, playerId, clock.now());
      await eraseAttempts(tx, playerId, clock.now());
      await eraseSolo(tx, playerId);
      await erasePlayer(tx, playerId, clock.now());
      return true;
    });
    if (!erased) return;
    announcer.dismiss({ playerId });
    for (const code of codes) announcer.roomChanged(code);
  }
}
