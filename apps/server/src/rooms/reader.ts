import { ok, refuse, type Result } from '@under-par/engine';
import type { RoomView } from '@under-par/protocol';

import { attemptView } from '../attempts/attempt';
import { findAttempt } from '../attempts/store';
import type { Environment } from '../environment';
import type { Races } from '../races/service';
import { countWins } from '../races/store';
import { findRoom } from './store';
import { roomView } from './view';

/** Reads rooms. Looking at one never seats anybody. */
export class RoomReader {
  constructor(
    private readonly env: Environment,
    private readonly races: Races,
    private readonly inviteOrigin: string | undefined,
  ) {}

  async view(code: string, playerId: string | null): Promise<Result<RoomView, 'unknown-room'>> {
    const { db, clock, announcer } = this.env;
    const room = await findRoom(db, code);
    if (!room) return refuse('unknown-room');
    const race = await this.races.latest(room.id, clock.now());
    const wins = await countWins(db, room.id);
    const watchers = await announcer.watchers(code);
    const seat = race?.seats.find((candidate) => candidate.playerId === playerId);
    const own = seat && (await findAttempt(db, seat.attemptId));
    // Read last, so that the times remaining are as fresh as they can be.
    const now = clock.now();
    const attempt = own && now >= own.startedAt ? attemptView(own, now) : null;
    return ok(
      roomView({ room, race, wins, watchers, now, attempt, inviteOrigin: this.inviteOrigin }),
    );
  }
}
