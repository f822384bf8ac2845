import { soloHistoryInput, soloSaveInput } from '@under-par/protocol';

import { Refusal } from '../platform/http/refusal';
import { answer, type Context, gamesProcedure, router } from './trpc';

const syncProcedure = gamesProcedure('soloSyncs');

function checkCaller(ctx: Context, playerId: string): void {
  if (playerId !== ctx.player?.id) throw new Refusal('other-player', 'playerId is not the caller');
}

export const soloRouter = router({
  save: syncProcedure.input(soloSaveInput).mutation(async ({ ctx, input }) => {
    checkCaller(ctx, input.playerId);
    return { saved: await answer(ctx.services.solo.save(input.playerId, input.entries)) };
  }),

  history: syncProcedure.input(soloHistoryInput).query(({ ctx, input }) => {
    checkCaller(ctx, input.playerId);
    return ctx.services.solo.page(input.playerId, input.after);
  }),
});
