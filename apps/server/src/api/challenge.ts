import {
  challengeInput,
  createChallengeInput,
  emptyInput,
  postChallengeInput,
} from '@under-par/protocol';

import { answer, limited, playerProcedure, procedure, publicPlayProcedure, router } from './trpc';

export const challengeRouter = router({
  create: publicPlayProcedure.input(createChallengeInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'challenges');
    return answer(ctx.services.challenges.create(ctx.player.id, input));
  }),

  mine: procedure
    .input(emptyInput)
    .query(({ ctx }) => (ctx.player ? ctx.services.challenges.mine(ctx.player.id) : [])),

  get: procedure
    .input(challengeInput)
    .query(({ ctx, input }) => answer(ctx.services.challenges.get(ctx.viewerId, input.id))),

  start: publicPlayProcedure
    .input(challengeInput)
    .mutation(({ ctx, input }) => answer(ctx.services.challenges.start(ctx.player.id, input.id))),

  ghosts: playerProcedure.input(challengeInput).query(async ({ ctx, input }) => {
    await limited(ctx, 'ghosts');
    return answer(ctx.services.challenges.ghosts(ctx.player.id, input.id));
  }),

  post: publicPlayProcedure.input(postChallengeInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'challenges');
    return answer(ctx.services.challenges.post(ctx.player.id, input.id, input.code));
  }),
});
