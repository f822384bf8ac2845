import { accountRouter } from './account';
import { attemptRouter } from './attempt';
import { challengeRouter } from './challenge';
import { clubRouter } from './club';
import { dailyRouter } from './daily';
import { playerRouter } from './player';
import { replayRouter } from './replay';
import { roomRouter } from './room';
import { soloRouter } from './solo';
import { router } from './trpc';

export const appRouter = router({
  player: playerRouter,
  account: accountRouter,
  room: roomRouter,
  club: clubRouter,
  challenge: challengeRouter,
  attempt: attemptRouter,
  daily: dailyRouter,
  replay: replayRouter,
  solo: soloRouter,
});

export type AppRouter = typeof appRouter;
