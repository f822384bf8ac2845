import { attemptInput } from '@under-par/protocol';

import { accountRouter } from './account';
import { challengeRouter } from './challenge';
import { clubRouter } from './club';
import { dailyRouter } from './daily';
import { medalRouter } from './medal';
import { moderationRouter, reportRouter } from './moderation';
import { playerRouter } from './player';
import { puzzleRouter } from './puzzle';
import { queueRouter, ratingRouter } from './queue';
import { replayRouter } from './replay';
import { roomRouter } from './room';
import { soloRouter } from './solo';
import { tournamentRouter } from './tournament';
import { answer, playerProcedure, router } from './trpc';

const attemptRouter = router({
  resign: playerProcedure
    .input(attemptInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.attempts.resign(ctx.player.id, input.attemptId)),
    ),
});

export const appRouter = router({
  player: playerRouter,
  account: accountRouter,
  room: roomRouter,
  club: clubRouter,
  challenge: challengeRouter,
  tournament: tournamentRouter,
  queue: queueRouter,
  rating: ratingRouter,
  attempt: attemptRouter,
  daily: dailyRouter,
  medal: medalRouter,
  replay: replayRouter,
  solo: soloRouter,
  puzzle: puzzleRouter,
  report: reportRouter,
  moderation: moderationRouter,
});

export type AppRouter = typeof appRouter;
