import { emptyInput, leaveQueueInput, playerInput, ratingBoardInput } from '@under-par/protocol';

import { answer, limited, playerProcedure, procedure, publicPlayProcedure, router } from './trpc';

export const queueRouter = router({
  join: publicPlayProcedure.input(emptyInput).mutation(async ({ ctx }) => {
    await limited(ctx, 'queue');
    return answer(ctx.services.queue.join(ctx.player.id));
  }),

  leave: playerProcedure
    .input(leaveQueueInput)
    .mutation(({ ctx, input }) => answer(ctx.services.queue.leave(ctx.player.id, input.ifWaiting))),

  warmUp: publicPlayProcedure.input(emptyInput).mutation(async ({ ctx }) => {
    await limited(ctx, 'queue');
    return answer(ctx.services.queue.warmUp(ctx.player.id));
  }),

  get: procedure.input(emptyInput).query(({ ctx }) => ctx.services.queue.get(ctx.viewerId)),

  counts: procedure.input(emptyInput).query(({ ctx }) => ctx.services.queue.counts()),
});

export const ratingRouter = router({
  get: procedure
    .input(playerInput)
    .query(({ ctx, input }) => answer(ctx.services.ratings.get(input.playerId))),

  history: procedure
    .input(playerInput)
    .query(({ ctx, input }) => answer(ctx.services.ratings.history(input.playerId))),

  leaderboard: procedure
    .input(ratingBoardInput)
    .query(({ ctx, input }) => answer(ctx.services.ratings.leaderboard(ctx.viewerId, input))),
});
