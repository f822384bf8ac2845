import {
  attemptInput,
  calendarInput,
  cardInput,
  emptyInput,
  holeInput,
  leaderboardInput,
  roundInput,
} from '@under-par/protocol';

import { answer, playerProcedure, procedure, publicPlayProcedure, router } from './trpc';

export const dailyRouter = router({
  round: procedure
    .input(roundInput)
    .query(({ ctx, input }) => answer(ctx.services.daily.round(ctx.viewerId, input.day))),

  typical: procedure.input(emptyInput).query(({ ctx }) => ctx.services.daily.typical()),

  start: publicPlayProcedure
    .input(holeInput)
    .mutation(({ ctx, input }) => answer(ctx.services.daily.start(ctx.player.id, input))),

  sign: playerProcedure
    .input(attemptInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.attempts.resign(ctx.player.id, input.attemptId)),
    ),

  card: procedure
    .input(cardInput)
    .query(({ ctx, input }) => answer(ctx.services.profiles.card(input))),

  practice: procedure
    .input(holeInput)
    .query(({ ctx, input }) => answer(ctx.services.daily.practice(ctx.viewerId, input))),

  calendar: procedure
    .input(calendarInput)
    .query(({ ctx, input }) => answer(ctx.services.daily.calendar(ctx.viewerId, input.month))),

  leaderboard: procedure
    .input(leaderboardInput)
    .query(({ ctx, input }) => answer(ctx.services.leaderboards.read(ctx.viewerId, input))),
});
