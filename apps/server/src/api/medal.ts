import { medalBoardInput, medalInput, playerInput, replayInput } from '@under-par/protocol';

import { answer, procedure, publicPlayProcedure, router } from './trpc';

export const medalRouter = router({
  get: procedure
    .input(medalInput)
    .query(({ ctx, input }) => answer(ctx.services.medals.get(ctx.viewerId, input.day))),

  start: publicPlayProcedure
    .input(medalInput)
    .mutation(({ ctx, input }) => answer(ctx.services.medals.start(ctx.player.id, input.day))),

  leaderboard: procedure
    .input(medalBoardInput)
    .query(({ ctx, input }) => answer(ctx.services.medalResults.leaderboard(ctx.viewerId, input))),

  review: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.medalResults.review(ctx.player, input.id))),

  handicap: procedure
    .input(playerInput)
    .query(({ ctx, input }) => answer(ctx.services.medalResults.handicap(input.playerId))),
});
