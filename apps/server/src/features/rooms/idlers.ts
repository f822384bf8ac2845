import { RACE_TIMES } from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { ClientSocket } from '../../platform/sockets/channels';
import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import { findQuietSeats, type QuietSeat } from '../races/seat-store';
import type { Races } from '../races/service';
import type { RoomKey } from './room';

const QUIET_MS = RACE_TIMES.idleMs - RACE_TIMES.warningMs;

/** A socket that is looking at a room, and has done so without a break since a time. */
interface Look {
  readonly socket: ClientSocket;
  readonly room: RoomKey;
  since: Date;
  warning?: Warning | undefined;
}

interface Warning {
  readonly endsAt: Date;
  /** Whether the socket has shown since then that it is alive. */
  outlived: boolean;
  readonly withdraw: () => void;
}

/**
 * Times out racers who look at the table and make no move while others wait. Only the node that
 * holds a socket knows that it is alive, so this is kept in its memory. A new link, a hidden tab,
 * a restart or a failure of the database can therefore only make the wait begin again.
 */
export class Idlers implements DueWork {
  readonly #looks = new Map<string, Look[]>();

  constructor(
    private readonly env: Environment,
    private readonly races: Races,
  ) {}

  add(socket: ClientSocket, room: RoomKey): void {
    const looks = this.#looks.get(room.id) ?? [];
    if (!socket.connected || looks.some((look) => look.socket === socket)) return;
    this.#looks.set(room.id, [...looks, { socket, room, since: this.env.clock.now() }]);
  }

  remove(socket: ClientSocket, room: RoomKey): void {
    const looks = this.#looks.get(room.id) ?? [];
    const own = looks.find((look) => look.socket === socket);
    own?.warning?.withdraw();
    const others = looks.filter((look) => look !== own);
    if (others.length > 0) this.#looks.set(room.id, others);
    else this.#looks.delete(room.id);
  }

  async runDue(now: Date): Promise<null> {
    if (this.#looks.size === 0) return null;
    const since = after(now, -QUIET_MS);
    let idle = new Map<Look, QuietSeat>();
    try {
      idle = this.#looksAt(await findQuietSeats(this.env.db, since), since);
    } finally {
      // While the database fails, nobody could make the move that a warning asks for.
      for (const look of [...this.#looks.values()].flat()) {
        if (!idle.has(look)) look.warning?.withdraw();
      }
    }
    for (const [look, seat] of idle) {
      if (!look.warning) this.#warn(look);
      else if (look.warning.outlived) await this.races.timeOut(seat, now);
    }
    return null;
  }

  #looksAt(seats: readonly QuietSeat[], since: Date): Map<Look, QuietSeat> {
    const pairs = seats.flatMap((seat) =>
      (this.#looks.get(seat.roomId) ?? [])
        .filter((look) => look.socket.data.playerId === seat.playerId && look.since <= since)
        .map((look) => [look, seat] as const),
    );
    return new Map(pairs);
  }

  #warn(look: Look): void {
    const { clock } = this.env;
    const { socket } = look;
    const { code } = look.room;
    // A link can die unnoticed for 20 s. Any packet shows that it has not, a heartbeat too.
    const onPacket = (): void => {
      warning.outlived = clock.now() >= warning.endsAt;
    };
    // A move counts from when it arrives, even if it cannot be saved yet.
    const onMove = (): void => {
      look.since = clock.now();
      warning.withdraw();
    };
    const warning: Warning = {
      endsAt: after(clock.now(), RACE_TIMES.warningMs),
      outlived: false,
      withdraw() {
        look.warning = undefined;
        socket.conn.off('packet', onPacket);
        socket.off('attempt:act', onMove);
        socket.emit('room:idle', { code, closesInMs: null });
      },
    };
    look.warning = warning;
    socket.conn.on('packet', onPacket);
    socket.on('attempt:act', onMove);
    socket.emit('room:idle', { code, closesInMs: RACE_TIMES.warningMs });
  }
}
