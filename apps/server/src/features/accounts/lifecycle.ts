import { setTimeout as sleep } from 'node:timers/promises';

import type { ClashView, SoloEntry } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { afterCommit, transaction } from '../../platform/db/transaction';
import { jsonOf, type JsonText, type Pages } from '../../platform/json-text';
import { Turns } from '../../platform/turns';
import { reinstateAttempt } from '../attempts';
import { postInstead } from '../daily';
import type { Environment } from '../environment';
import { lockPlayers, type PlayerData, wasSeenSince } from '../players';
import { findClashes, findWronglyDisplaced } from './clash-store';

/** All that is stored about a player, except their secrets. Each feature adds its own fields. */
export interface Export {
  readonly format: 'under-par-export';
  readonly version: 1;
  readonly attempts: { id: string; contest: string; superseded: boolean; place: number | null }[];
  readonly solo: SoloEntry[];
}

type ExportedAttempt = Export['attempts'][number];

/** A megabyte a second, however many exports a player asks for at once. */
const EXPORT_BYTES_IN_MS = 1000;

/** Merges, exports and erases a player, by asking each feature for its part. */
export class PlayerLifecycle {
  readonly #exporting = new Turns();

  /** `features` are in order, from the top floor down. */
  constructor(
    private readonly env: Environment,
    private readonly features: readonly PlayerData[],
  ) {}

  /** The contests at which a merge would make a played attempt stop counting. */
  async clashes(guestId: string, playerId: string): Promise<ClashView[]> {
    const clashes = await findClashes(this.env.db, guestId, playerId);
    return clashes.flatMap(({ view }) => view ?? []);
  }

  /** Gives all of a guest's data to another player. No attempt or seat is lost. */
  async merge(fromId: string, toId: string): Promise<void> {
    const { db, clock, announcer } = this.env;
    await transaction(db, async (tx) => {
      const playerIds = [fromId, toId];
      const bystanders: string[] = [];
      for (const feature of this.features) {
        bystanders.push(...((await feature.bystanders?.(tx, playerIds, clock.now())) ?? []));
      }
      if (bystanders.length > 0) await lockPlayers(tx, [...playerIds, ...bystanders]);
      // Another tab may have merged this guest a moment ago.
      if (!(await this.#lock(tx, playerIds))) return;
      afterCommit(tx, () => announcer.dismiss({ playerId: fromId }));
      const merge = {
        fromId,
        toId,
        clashes: await findClashes(tx, fromId, toId),
        now: clock.now(),
      };
      for (const feature of this.features) await feature.merge(tx, merge);
    });
  }

  /**
   * All that stays is a nameless seat, with its score, in each race that others played too.
   * With `unseenSince`, a player who has just come back is spared.
   */
  async erase(playerId: string, { unseenSince }: { unseenSince?: Date } = {}): Promise<void> {
    const { db, clock, announcer } = this.env;
    await transaction(db, async (tx) => {
      if (!(await this.#lock(tx, [playerId]))) return;
      if (unseenSince && (await wasSeenSince(tx, playerId, unseenSince))) return;
      afterCommit(tx, () => announcer.dismiss({ playerId }));
      const now = clock.now();
      for (const feature of this.features) await feature.erase(tx, playerId, now);
    });
  }

  async export(playerId: string): Promise<JsonText<Export>> {
    const { db, clock } = this.env;
    const now = clock.now();
    const whole: Record<string, unknown> = { format: 'under-par-export', version: 1 };
    const places = new Map<string, number | null>();
    for (const feature of this.features) {
      Object.assign(whole, await feature.export(db, playerId, now));
      for (const [id, place] of (await feature.places?.(db, playerId, now)) ?? [])
        places.set(id, place);
    }
    const attempts = withPlaces(whole.attempts as Pages<ExportedAttempt>, places);
    return this.#paced(playerId, jsonOf({ ...whole, attempts }));
  }

  /**
   * The first release's merge could let an attempt with no action displace a played one. This gives
   * those their place back. Any node may call it, any number of times.
   */
  async reinstate(): Promise<void> {
    const { db, clock, log } = this.env;
    for (const { playerId, ...pair } of await findWronglyDisplaced(db)) {
      await transaction(db, async (tx) => {
        if (!(await lockPlayers(tx, [playerId]))) return;
        if (!(await reinstateAttempt(tx, pair, clock.now()))) return;
        await postInstead(tx, pair.untouchedId, pair.id);
        afterCommit(tx, () =>
          log.info({ playerId, attemptId: pair.id }, 'reinstated a displaced result'),
        );
      });
    }
  }

  async *#paced(playerId: string, pieces: AsyncGenerator<string>): AsyncGenerator<string> {
    for (;;) {
      const piece = await this.#exporting.take(
        playerId,
        () => pieces.next(),
        (next) => sleep(next?.done === false ? next.value.length / EXPORT_BYTES_IN_MS : 0),
      );
      if (piece.done) return;
      yield piece.value;
    }
  }

  async #lock(tx: Db, playerIds: string[]): Promise<boolean> {
    if (!(await lockPlayers(tx, playerIds))) return false;
    for (const feature of this.features) await feature.lock?.(tx, playerIds);
    return true;
  }
}

async function* withPlaces(
  pages: Pages<ExportedAttempt>,
  places: ReadonlyMap<string, number | null>,
): Pages<ExportedAttempt> {
  for await (const page of pages) {
    yield page.map((attempt) => ({
      ...attempt,
      place: attempt.superseded ? null : (places.get(attempt.id) ?? null),
    }));
  }
}
