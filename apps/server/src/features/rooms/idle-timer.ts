import { RACE_TIMES } from '@under-par/protocol';

import { after } from '../../platform/clock';
import type { ClientSocket } from '../../platform/sockets/channels';
import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import type { Races } from '../races';
import type { RoomAccess } from './access';
import { findQuietSeats, type QuietSeat } from './race-store';
import type { RoomKey } from './room';

const QUIET_MS = RACE_TIMES.idleMs - RACE_TIMES.warningMs;

/** A tab that shows a room, and has done so without a break since a time. */
interface Tab {
  readonly socket: ClientSocket;
  readonly room: RoomKey;
  since: Date;
  warning?: Warning | undefined;
}

interface Warning {
  readonly endsAt: Date;
  /** Whether the socket has sent anything since `endsAt`, which proves that it is still alive. */
  expired: boolean;
  readonly withdraw: () => void;
}

/**
 * Times out racers who look at the table and make no move while others wait. Only the node that
 * holds a socket knows that it is alive, so this is kept in its memory. A new link, a hidden tab,
 * a restart or a failure of the database can therefore only make the wait begin again.
 */
export class IdleTimer implements DueWork {
  readonly #tabs = new Map<string, Tab[]>();

  constructor(
    private readonly env: Environment,
    private readonly access: RoomAccess,
    private readonly races: Races,
  ) {}

  add(socket: ClientSocket, room: RoomKey): void {
    const tabs = this.#tabs.get(room.id) ?? [];
    if (!socket.connected || tabs.some((tab) => tab.socket === socket)) return;
    this.#tabs.set(room.id, [...tabs, { socket, room, since: this.env.clock.now() }]);
  }

  remove(socket: ClientSocket, room: RoomKey): void {
    const tabs = this.#tabs.get(room.id) ?? [];
    const own = tabs.find((tab) => tab.socket === socket);
    own?.warning?.withdraw();
    const others = tabs.filter((tab) => tab !== own);
    if (others.length > 0) this.#tabs.set(room.id, others);
    else this.#tabs.delete(room.id);
  }

  async runDue(now: Date): Promise<null> {
    if (this.#tabs.size === 0) return null;
    const since = after(now, -QUIET_MS);
    let idle = new Map<Tab, QuietSeat>();
    try {
      idle = this.#idleTabs(await findQuietSeats(this.env.db, since), since);
    } finally {
      // While the database fails, nobody could make the move that a warning asks for.
      for (const tab of [...this.#tabs.values()].flat()) {
        if (!idle.has(tab)) tab.warning?.withdraw();
      }
    }
    for (const [tab, seat] of idle) {
      if (!tab.warning) this.#warn(tab);
      else if (tab.warning.expired) await this.#timeOut(tab, seat);
    }
    return null;
  }

  async #timeOut({ room }: Tab, seat: QuietSeat): Promise<void> {
    await this.access.update(room, async ({ tx, race, now }) => {
      if (race?.id === seat.raceId) await this.races.cutShort(tx, seat, now, 'idle');
    });
  }

  #idleTabs(seats: readonly QuietSeat[], since: Date): Map<Tab, QuietSeat> {
    const pairs = seats.flatMap((seat) =>
      (this.#tabs.get(seat.roomId) ?? [])
        .filter((tab) => tab.socket.data.playerId === seat.playerId && tab.since <= since)
        .map((tab) => [tab, seat] as const),
    );
    return new Map(pairs);
  }

  #warn(tab: Tab): void {
    const { clock } = this.env;
    const { socket } = tab;
    const { code } = tab.room;
    // A link can die unnoticed for 20 s. Any packet shows that it has not, a heartbeat too.
    const onPacket = (): void => {
      warning.expired = clock.now() >= warning.endsAt;
    };
    // A move counts from when it arrives, even if it cannot be saved yet.
    const onMove = (): void => {
      tab.since = clock.now();
      warning.withdraw();
    };
    const warning: Warning = {
      endsAt: after(clock.now(), RACE_TIMES.warningMs),
      expired: false,
      withdraw() {
        tab.warning = undefined;
        socket.conn.off('packet', onPacket);
        socket.off('attempt:act', onMove);
        socket.emit('room:idle', { code, closesInMs: null });
      },
    };
    tab.warning = warning;
    socket.conn.on('packet', onPacket);
    socket.on('attempt:act', onMove);
    socket.emit('room:idle', { code, closesInMs: RACE_TIMES.warningMs });
  }
}
