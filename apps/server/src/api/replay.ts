import { browseInput, forksInput, replayInput, shareInput, storyInput } from '@under-par/protocol';

import { Refusal } from '../platform/http/refusal';
import { answer, type Context, limited, playerProcedure, procedure, router } from './trpc';

const callerOf = ({ player }: Context): string | null => player?.id ?? null;

export const replayRouter = router({
  get: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.get(input.id, callerOf(ctx)))),

  summary: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.summary(input.id, callerOf(ctx)))),

  rivals: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.rivals(input.id, callerOf(ctx)))),

  browse: procedure
    .input(browseInput)
    .query(({ ctx, input }) => ctx.services.replays.browse(input, callerOf(ctx))),

  story: procedure
    .input(storyInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.story(input.raceId, callerOf(ctx)))),

  forks: procedure
    .input(forksInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.forks.of(input, callerOf(ctx)))),

  share: playerProcedure.input(shareInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'shares');
    const shared = await ctx.services.replays.shares.add(input, ctx.player.id);
    if (!shared.ok) throw new Refusal(shared.code, shared.message);
    return { id: shared.value };
  }),
});
