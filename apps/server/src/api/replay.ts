import { browseInput, forksInput, replayInput, shareInput, storyInput } from '@under-par/protocol';

import { Refusal } from '../platform/http/refusal';
import { answer, gamesProcedure, procedure, refuseBanned, router } from './trpc';

export const replayRouter = router({
  get: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.get(input.id, ctx.player))),

  summary: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.summary(input.id, ctx.player))),

  rivals: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.rivals(input.id, ctx.player))),

  browse: procedure
    .input(browseInput)
    .query(({ ctx, input }) => ctx.services.replays.browse(input, ctx.player)),

  story: procedure
    .input(storyInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.story(input.raceId, ctx.player))),

  forks: procedure
    .input(forksInput)
    .query(({ ctx, input }) => answer(ctx.services.forks.of(input, ctx.viewerId))),

  share: gamesProcedure('shares')
    .input(shareInput)
    .mutation(async ({ ctx, input }) => {
      refuseBanned(ctx.player);
      const shared = await ctx.services.shares.add(input, ctx.player.id);
      if (!shared.ok) throw new Refusal(shared.code, shared.message);
      return { id: shared.value };
    }),
});
