import { accountRouter } from '../accounts/router';
import { attemptRouter } from '../attempts/router';
import { challengeRouter } from '../challenges/router';
import { clubRouter } from '../clubs/router';
import { dailyRouter } from '../daily/router';
import { playerRouter } from '../players/router';
import { replayRouter } from '../replays/router';
import { roomRouter } from '../rooms/router';
import { soloRouter } from '../solo/router';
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
