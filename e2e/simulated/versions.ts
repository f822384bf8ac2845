// All that differs between the pages of the first release and today's, as the server sees them.
// When a page changes what it asks for, hosting/simulated.spec.ts fails until TODAY says the same.
import { PROTOCOL_VERSION, type RoomView } from '@under-par/protocol';

import type { LightSocket } from './socket';

interface RoomFollower {
  /** Reads the whole room again. */
  read(): void;
  /** Takes a view that the server has pushed. */
  show(room: RoomView): void;
}

export interface Version {
  /** The pages that the service worker stores, each in every language. */
  readonly storedPages: readonly string[];
  /** The socket's `auth`. */
  readonly handshake: object | undefined;
  /** Whether `player.me` follows `player.enter`, and takes its place once there is a player. */
  readonly confirmsPlayer: boolean;
  /** Whether a page repeats its queries when it gets a player. */
  readonly requeriesOnEnter: boolean;
  /** Whether each new screen's header asks `player.me`, and not only a page's first. */
  readonly headerAsksAgain: boolean;
  /** Whether the Daily page asks for the round again once it knows the day. */
  readonly asksRoundTwice: boolean;
  /** What `room:watch` is sent with, besides the code. */
  readonly watchOptions: object;
  readonly readsOnConnect: number;
  readonly readsAfterCommand: boolean;
  readonly followRoom: (socket: LightSocket, follower: RoomFollower) => void;
  /** How often a page repeats each query. One that is left out is not repeated. */
  readonly pollMs: Partial<
    Record<'ownRooms' | 'homeRound' | 'dailyRound' | 'holeRound' | 'leaderboard', number>
  >;
}

export const RELEASE: Version = {
  storedPages: ['/', '/play', '/review', '/how-to-play', '/how-to-play/first-deal', '/offline'],
  handshake: undefined,
  confirmsPlayer: false,
  requeriesOnEnter: false,
  headerAsksAgain: false,
  asksRoundTwice: true,
  watchOptions: { digest: true },
  readsOnConnect: 2,
  readsAfterCommand: true,
  followRoom: (socket, follower) => socket.on('room:changed', () => follower.read()),
  pollMs: {
    ownRooms: 30_000,
    homeRound: 60_000,
    dailyRound: 15_000,
    holeRound: 30_000,
    leaderboard: 4000,
  },
};

export const TODAY: Version = {
  ...RELEASE,
  storedPages: [...RELEASE.storedPages, '/solve'],
  handshake: { protocol: PROTOCOL_VERSION },
  confirmsPlayer: true,
  requeriesOnEnter: true,
  headerAsksAgain: true,
  asksRoundTwice: false,
  watchOptions: { digest: true, away: false },
  readsOnConnect: 1,
};
