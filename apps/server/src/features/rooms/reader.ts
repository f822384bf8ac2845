import type { RoomView } from '@under-par/protocol';

import { SharedReads } from '../../platform/db/shared-reads';
import { attemptView } from '../attempts/attempt';
import { findAttempt } from '../attempts/store';
import type { Environment } from '../environment';
import { findFinishes, findTally } from '../races/history-store';
import { isTonight } from '../races/race';
import { scorecardOf } from '../races/scorecard';
import { findLatestRace } from '../races/store';
import type { Scene } from './attendance';
import { needsKeeping, type RoomKeeper } from './keeper';
import type { RoomKey } from './room';
import { getRoom } from './store';
import { type RoomFacts, roomView } from './view';

/** Reads rooms, with any work that has fallen due done first. Looking at one seats nobody. */
export class RoomReader {
  // Every change has the whole room read it again in the same instant.
  readonly #reads = new SharedReads<RoomFacts>();

  constructor(
    private readonly env: Environment,
    private readonly keeper: RoomKeeper,
    private readonly inviteOrigin: string | undefined,
  ) {}

  async view(key: RoomKey, playerId: string | null): Promise<RoomView> {
    const { db, clock } = this.env;
    const facts = await this.#look(key);
    const seat = facts.race?.seats.find((candidate) => candidate.playerId === playerId);
    const own = seat && (await findAttempt(db, seat.attemptId));
    // Read last, so that the times remaining are as fresh as they can be.
    const now = clock.now();
    const attempt = own && now >= own.startedAt ? attemptView(own, now) : null;
    return roomView({ ...facts, now }, { playerId, attempt, inviteOrigin: this.inviteOrigin });
  }

  /** Has a room notice who has come and gone. */
  async glance(key: RoomKey): Promise<void> {
    await this.#look(key);
  }

  /** What is the same for everyone. */
  #look(key: RoomKey): Promise<RoomFacts> {
    return this.#reads.read(key.id, async () => {
      const { db } = this.env;
      let scene = await this.#scene(key);
      if (needsKeeping(scene)) {
        await this.keeper.keep(scene.room);
        scene = await this.#scene(key);
      }
      const { race, now } = scene;
      if (!race || !isTonight(race, now)) return { ...scene, scorecard: [], tally: [] };
      const scorecard = scorecardOf(race, await findFinishes(db, key.id, race));
      return { ...scene, scorecard, tally: await findTally(db, key.id, race.evening) };
    });
  }

  async #scene({ id }: RoomKey): Promise<Scene> {
    const { db, clock, announcer } = this.env;
    const room = await getRoom(db, id, clock.now());
    const race = await findLatestRace(db, id);
    return {
      room,
      race,
      watchers: (await announcer.watchers(room.code)).playerIds,
      now: clock.now(),
    };
  }
}
