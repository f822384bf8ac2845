import { replayInput } from '@under-par/protocol';

import { answer, procedure, router } from '../http/trpc';

export const replayRouter = router({
  get: procedure
    .input(replayInput)
    .query(({ ctx, input }) => answer(ctx.services.replays.get(input.id, ctx.player?.id ?? null))),
});
