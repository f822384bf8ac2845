import type { ClientEvents, ServerEvents } from '@under-par/protocol';
import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';

import { api } from '@/api/client';
import { claimOutbox, saveOutbox } from '@/features/attempt/outbox';
import { enter, refreshPlayer } from '@/features/players/player';

export type RawSocket = Socket<ServerEvents, ClientEvents>;

/** `pagehide` and `pageshow` are the way into the back/forward cache, and out of it. */
export type PageEvent = 'visibilitychange' | 'offline' | 'pagehide' | 'pageshow';

/** All that a live session needs from the outside world. Tests pass in a simulated one. */
export interface Transport {
  readonly api: typeof api;
  readonly enter: typeof enter;
  readonly refreshPlayer: typeof refreshPlayer;
  readonly claimOutbox: typeof claimOutbox;
  readonly saveOutbox: typeof saveOutbox;
  readonly openSocket: (options: Partial<ManagerOptions & SocketOptions>) => RawSocket;
  readonly isHidden: () => boolean;
  readonly onPage: (event: PageEvent, listener: () => void, signal: AbortSignal) => void;
  /** Sets a timer, and returns the function that cancels it. */
  readonly after: (ms: number, work: () => void) => () => void;
}

export const browserTransport: Transport = {
  api,
  enter,
  refreshPlayer,
  claimOutbox,
  saveOutbox,
  openSocket: io,
  isHidden: () => document.hidden,
  onPage(event, listener, signal) {
    (event === 'visibilitychange' ? document : window).addEventListener(event, listener, {
      signal,
    });
  },
  after(ms, work) {
    const timer = setTimeout(work, ms);
    return () => clearTimeout(timer);
  },
};
