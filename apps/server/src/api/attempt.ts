import { attemptInput } from '@under-par/protocol';

import { answer, playerProcedure, router } from './trpc';

export const attemptRouter = router({
  resign: playerProcedure
    .input(attemptInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.attempts.resign(ctx.player.id, input.attemptId)),
    ),
});
