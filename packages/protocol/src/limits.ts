/** Every size limit. Past one, a request gets a coded refusal. */
export const LIMITS = {
  bodyBytes: 16 * 1024,
  callsInBatch: 10,
  /** Objects and arrays within each other, in a request or a socket event. */
  jsonDepth: 32,
  /** Past this the connection is closed unread. Smaller oversized messages get an answer. */
  socketMessageBytes: 256 * 1024,
  /** On one node, before `RATE_LIMIT_SCALE`. A page has one. */
  socketsOfPlayer: 20,
  socketsOfAddress: 1000,
  /** Of each kind, from one address. A service worker asks for four at once. */
  pagesWaiting: 250,
  /** On one node. */
  picturesWaiting: 16,
  actionsInBatch: 64,
  actionsInAttempt: 20_000,
  seatsInRoom: 16,
  membersInRoom: 300,
  roomsWatchedBySocket: 16,
  playersInChallenge: 300,
  ghostsInChallenge: 7,
  playersInTournament: 2000,
  holesInTournament: 36,
  minHoleSeconds: 10,
  /** From now until a tournament's last hole closes. */
  daysOfTournament: 400,
  /** In characters as a reader counts them. */
  nameLength: 24,
  /** Of a report. */
  noteLength: 500,
  blocksOfPlayer: 200,
  minUsernameLength: 3,
  maxUsernameLength: 30,
  minPasswordLength: 8,
  maxPasswordLength: 128,
  /** The solo statistics that a "continue elsewhere" code carries. */
  statisticsLength: 8000,
  soloBodyBytes: 256 * 1024,
  soloEntriesInSave: 10,
  /** Games on one deal that diverged on different devices. */
  soloGamesOfDeal: 16,
  /** In characters, of which a move takes about nine. */
  soloLogsOfDeal: 200_000,
  soloLogsOfPlayer: 25_000_000,
  soloEntriesOfPlayer: 25_000,
  /** Of games that one player shares, saves or fetches, before `RATE_LIMIT_SCALE`. More waits. */
  gameBytesInSecond: 200_000,
  rowsInPage: 50,
  minCapSeconds: 10,
  maxCapSeconds: 3600,
} as const;

/**
 * Every rate limit, before `RATE_LIMIT_SCALE`. Those that count by address leave room for a
 * class of 40 behind one.
 */
export const RATES = {
  /** For each address. */
  guests: { count: 300, seconds: 600 },
  /** For each address. */
  connections: { count: 1200, seconds: 60 },
  /** For each address. A first visit stores about 16. */
  pages: { count: 2000, seconds: 60 },
  /** Pictures of replays and scorecards, for each address. */
  pictures: { count: 200, seconds: 60 },
  /** Procedure calls for each player, or for each address if there is none. */
  calls: { count: 600, seconds: 10 },
  /** Socket events for each player, or for each address if there is none. */
  events: { count: 600, seconds: 10 },
  /** For each player. */
  rooms: { count: 60, seconds: 600 },
  /** For each player. */
  challenges: { count: 60, seconds: 600 },
  /** Tournaments made or changed, and their results downloaded, for each player. */
  tournaments: { count: 60, seconds: 600 },
  /** Joins of the queue and warm-ups, for each player. */
  queue: { count: 120, seconds: 600 },
  /** Reads of a challenge's ghosts, for each player. */
  ghosts: { count: 30, seconds: 60 },
  /** For each player. */
  reactions: { count: 8, seconds: 10 },
  /** For each player. */
  renames: { count: 30, seconds: 600 },
  /** Passwords and codes tried or set, for each address. */
  signIns: { count: 400, seconds: 600 },
  /** Passwords and recovery codes tried, for each username from one address. */
  guesses: { count: 10, seconds: 600 },
  /** Exports and "continue elsewhere" codes, for each player. */
  copies: { count: 20, seconds: 600 },
  /** Solo games shared, for each player. */
  shares: { count: 60, seconds: 600 },
  /** Calls that save or read solo history, for each player. */
  soloSyncs: { count: 400, seconds: 600 },
  /** Puzzles asked for, for each player. */
  puzzles: { count: 200, seconds: 600 },
  /** Batches of puzzles, for each player. */
  batches: { count: 10, seconds: 600 },
  /** For each player. */
  reports: { count: 10, seconds: 600 },
  /** For each address, since a guest costs nothing. */
  reportsOfAddress: { count: 100, seconds: 600 },
} as const;

export type Rate = keyof typeof RATES;

/** How long what has been abandoned is kept. The privacy page states these. */
export const KEPT_DAYS = {
  /** A guest who never played, and a room that was never named. */
  short: 30,
  /** The rest, and reports that have been dealt with. By then a browser has dropped the cookie. */
  long: 400,
} as const;

export const RACE_TIMES = {
  defaultCapSeconds: 300,
  countdownMs: 4000,
  /** The time that the others have left once someone has cleared. */
  lastCallMs: 60_000,
  /** The time that bots have left once every person has finished, if a place can still change. */
  botsLastCallMs: 20_000,
  /** How long someone who is looking at a room can do nothing while others wait. */
  idleMs: 60_000,
  /** The last part of `idleMs`, during which a warning is shown. */
  warningMs: 25_000,
  /** How long someone who is away is waited for: before a race, and again from its "go". */
  awayMs: 60_000,
  /** How long someone whose link has dropped stays on the list, and can join a race late. */
  listedMs: 10 * 60_000,
  /** How long a call to a room procedure keeps a member present, and a host can be away. */
  presenceMs: 30_000,
  /** A pause this long between two races begins a new evening. */
  eveningMs: 4 * 3_600_000,
  /** How long a challenge can be begun. */
  challengeMs: 7 * 24 * 3_600_000,
  /** How often spectators who ask for a digest are sent one. */
  digestMs: 250,
  /** How long an overloaded node delays progress reports. Shorter than a countdown. */
  rushDigestMs: 2000,
} as const;
