import { browseInput, forksInput, replayInput, shareInput, storyInput } from '@under-par/protocol';

import { Refusal } from '../platform/http/refusal';
import { answer, gamesProcedure, procedure, router } from './trpc';

export const replayRouter = router({
  get: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.get(input.id, ctx.viewerId))),

  summary: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.summary(input.id, ctx.viewerId))),

  rivals: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.rivals(input.id, ctx.viewerId))),

  browse: procedure
    .input(browseInput)
    .query(({ ctx, input }) => ctx.services.replays.browse(input, ctx.viewerId)),

  story: procedure
    .input(storyInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.story(input.raceId, ctx.viewerId))),

  forks: procedure
    .input(forksInput)
    .query(({ ctx, input }) => answer(ctx.services.forks.of(input, ctx.viewerId))),

  share: gamesProcedure('shares')
    .input(shareInput)
    .mutation(async ({ ctx, input }) => {
      const shared = await ctx.services.shares.add(input, ctx.player.id);
      if (!shared.ok) throw new Refusal(shared.code, shared.message);
      return { id: shared.value };
    }),
});
