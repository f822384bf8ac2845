// Wires the features together. This is the only place that knows all of them.
import { accountData, Accounts, type Auth, PlayerLifecycle, Sessions } from './features/accounts';
import { attemptData, Attempts } from './features/attempts';
import { Bots, dropTurns } from './features/bots';
import { challengeData, Challenges } from './features/challenges';
import { Clubs } from './features/clubs';
import { Daily, dailyData, LeaderboardPages, LeaderboardWatches, Rounds } from './features/daily';
import { Deals } from './features/deals';
import type { Environment } from './features/environment';
import { Judge, Layouts, medalData, MedalResults, Medals, MedalSolver } from './features/medal';
import { Desk, Evidence, moderationData, Reports } from './features/moderation';
import { blockData, Blocks } from './features/players';
import { Profiles } from './features/profiles';
import { puzzleData, Puzzles, PuzzleSupply } from './features/puzzles';
import { Matchmaker, Queue, queueData, QueueWatches } from './features/queue';
import { raceData, Races, SettledRaces } from './features/races';
import { ratingData, Ratings } from './features/ratings';
import { Forks, Replays, Shares } from './features/replays';
import {
  Hosting,
  IdleTimer,
  RoomAccess,
  roomData,
  RoomPresence,
  Rooms,
  RoomWatches,
} from './features/rooms';
import { soloData, SoloHistories } from './features/solo';
import { Today } from './features/today';
import {
  Boards,
  Organising,
  Timekeeper,
  tournamentData,
  Tournaments,
  TournamentWatches,
  WeeklyOpen,
} from './features/tournaments';
import { Upkeep } from './features/upkeep';
import type { WeeklyTime } from './platform/settings';

export type Services = ReturnType<typeof createServices>;

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- it defines `Services`
export function createServices(
  env: Environment,
  auth: Auth,
  { dealsForEachLevel, weeklyOpen }: { dealsForEachLevel: number; weeklyOpen: WeeklyTime | null },
) {
  const deals = new Deals(env, dealsForEachLevel);
  const ratings = new Ratings(env);
  const settledRaces = new SettledRaces(env.db, { bots: dropTurns, ratings: ratings.rate });
  const races = new Races(env, deals, settledRaces);
  const rounds = new Rounds(env, deals);
  const daily = new Daily(env, rounds);
  const medalSolver = new MedalSolver();
  const layouts = new Layouts(env, medalSolver);
  const medals = new Medals(env, deals, layouts);
  const judge = new Judge(env, medalSolver);
  const queue = new Queue(env, races, ratings);
  const queueWatches = new QueueWatches(env, queue);
  const attempts = new Attempts(env, {
    race: races,
    hole: daily,
    medal: medals,
    tournament: null,
    challenge: null,
    shared: null,
  });
  const timekeeper = new Timekeeper(env, deals);
  const boards = new Boards(env, timekeeper);
  const tournaments = new Tournaments(env, boards, attempts);
  const tournamentWatches = new TournamentWatches(env, boards, tournaments);
  const roomAccess = new RoomAccess(env, races);
  const roomPresence = new RoomPresence(env, roomAccess, races);
  const idleTimer = new IdleTimer(env, roomAccess, races);
  const challenges = new Challenges(env, deals, roomAccess);
  const leaderboards = new LeaderboardPages(env, rounds);
  const leaderboardWatches = new LeaderboardWatches(env, leaderboards);
  const forks = new Forks(env);
  const puzzleSupply = new PuzzleSupply(env);
  const reports = new Reports(env);
  const playerData = [
    moderationData,
    accountData,
    medalData,
    puzzleData,
    queueData(races),
    ratingData,
    tournamentData,
    challengeData,
    dailyData,
    roomData(env),
    raceData,
    soloData,
    attemptData,
    blockData,
  ];
  const lifecycle = new PlayerLifecycle(env, playerData);
  const sessions = new Sessions(env, auth, lifecycle);
  return {
    deals,
    attempts,
    races,
    roomAccess,
    rooms: new Rooms(env, roomAccess, races),
    hosting: new Hosting(env, roomAccess, races),
    roomWatches: new RoomWatches(env, roomAccess, roomPresence, idleTimer),
    idleTimer,
    clubs: new Clubs(env, roomAccess, challenges),
    challenges,
    tournaments,
    organising: new Organising(env, timekeeper, roomAccess),
    tournamentWatches,
    queue,
    queueWatches,
    ratings,
    daily,
    medals,
    medalResults: new MedalResults(env, layouts),
    judge,
    leaderboards,
    leaderboardWatches,
    profiles: new Profiles(env, rounds),
    replays: new Replays(env),
    forks,
    shares: new Shares(env),
    solo: new SoloHistories(env),
    puzzleSupply,
    puzzles: new Puzzles(env, puzzleSupply),
    today: new Today(env),
    blocks: new Blocks(env.db),
    reports,
    evidence: new Evidence(env, reports),
    desk: new Desk(env, ratings),
    lifecycle,
    sessions,
    accounts: new Accounts(env, auth, sessions, lifecycle),
    // Each gets a sweeper, which the log calls by this name.
    dueWork: {
      races,
      'settled races': settledRaces,
      rooms: roomAccess,
      idlers: idleTimer,
      bots: new Bots(env, attempts),
      attempts,
      matches: new Matchmaker(env, races),
      queue: queueWatches,
      ratings,
      tournaments: timekeeper,
      'tournament boards': tournamentWatches,
      'the Open': new WeeklyOpen(env, weeklyOpen),
      rounds,
      layouts,
      medals,
      verdicts: judge,
      leaderboards: leaderboardWatches,
      forks,
      upkeep: new Upkeep(env, lifecycle),
    },
  };
}
