import { soloHistoryInput, soloSaveInput } from '@under-par/protocol';

import { Refusal } from '../platform/http/refusal';
import { answer, type Context, limited, playerProcedure, router } from './trpc';

async function admit(ctx: Context, playerId: string): Promise<void> {
  if (playerId !== ctx.player?.id) throw new Refusal('other-player', 'playerId is not the caller');
  await limited(ctx, 'soloSyncs');
}

export const soloRouter = router({
  save: playerProcedure.input(soloSaveInput).mutation(async ({ ctx, input }) => {
    await admit(ctx, input.playerId);
    return { saved: await answer(ctx.services.solo.save(input.playerId, input.entries)) };
  }),

  history: playerProcedure.input(soloHistoryInput).query(async ({ ctx, input }) => {
    await admit(ctx, input.playerId);
    return ctx.services.solo.page(input.playerId, input.after);
  }),
});
