// All that differs between the pages of the first release and today's, as the server sees them.
// When a page changes what it asks for, hosting/simulated.spec.ts fails until TODAY says the same.
import { PROTOCOL_VERSION } from '@under-par/protocol';

export interface Version {
  /** The pages that the service worker stores, each in every language. */
  readonly storedPages: readonly string[];
  /** The socket's `auth`. */
  readonly handshake: object | undefined;
  /** Whether `player.me` follows `player.enter`, and takes its place once there is a player. */
  readonly confirmsPlayer: boolean;
  /** Whether a page repeats its queries when it gets a player. */
  readonly requeriesOnEnter: boolean;
  /** Whether the Daily page asks for the round again once it knows the day, and a hole once it connects. */
  readonly asksRoundTwice: boolean;
  /** What `room:watch` is sent with, besides the code. */
  readonly watchOptions: object;
  readonly readsOnConnect: number;
  /** Whether a command is followed by a read, or waits for its patch. */
  readonly readsAfterCommand: boolean;
  /** The procedure that checks a room's link before a guest is made. */
  readonly looksUpRoomWith: 'get' | 'find';
  /** How long a room's page waits for an event that is due, before it reads the room. */
  readonly graceMs: number;
  /** Whether a room's page asks for the player's rooms even if no challenge is posted in it. */
  readonly alwaysAsksOwnRooms: boolean;
  /** Whether it has rated races, the Medal and a list of what waits today. Bots are then raced from the Race page. */
  readonly hasCompetition: boolean;
  /** How long a leaderboard is on show before it is watched by socket. */
  readonly watchesLeaderboardAfterMs: number | undefined;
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
  asksRoundTwice: true,
  watchOptions: { digest: true },
  readsOnConnect: 2,
  readsAfterCommand: true,
  looksUpRoomWith: 'get',
  graceMs: 50,
  alwaysAsksOwnRooms: true,
  hasCompetition: false,
  watchesLeaderboardAfterMs: undefined,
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
  storedPages: [...RELEASE.storedPages, '/solve', '/learn', '/puzzles'],
  handshake: { protocol: PROTOCOL_VERSION },
  confirmsPlayer: true,
  requeriesOnEnter: true,
  asksRoundTwice: false,
  watchOptions: { digest: true, away: false, patches: true },
  readsOnConnect: 1,
  readsAfterCommand: false,
  looksUpRoomWith: 'find',
  graceMs: 550,
  alwaysAsksOwnRooms: false,
  hasCompetition: true,
  watchesLeaderboardAfterMs: 4000,
  pollMs: { ownRooms: 30_000, dailyRound: 15_000, holeRound: 30_000 },
};
