import {
  emptyInput,
  findPlayersInput,
  hideInput,
  logInput,
  playerInput,
  reportInput,
  type SiteView,
  undoablePlayerInput,
} from '@under-par/protocol';

import { answer, limited, moderatorProcedure, publicPlayProcedure, router } from './trpc';

export const reportRouter = router({
  create: publicPlayProcedure.input(reportInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'reports');
    await limited(ctx, 'reportsOfAddress', ctx.address);
    return answer(ctx.services.reports.create(ctx.player.id, input));
  }),
});

function actOnPlayer(kind: 'ban' | 'dismiss') {
  return moderatorProcedure
    .input(undoablePlayerInput)
    .mutation(({ ctx, input: { playerId, undo = false } }) =>
      answer(ctx.services.desk.act(ctx.player.id, { kind, id: playerId, undo })),
    );
}

export const moderationRouter = router({
  queue: moderatorProcedure
    .input(emptyInput)
    .query(({ ctx }) => ctx.services.desk.queue(ctx.player.id)),

  find: moderatorProcedure
    .input(findPlayersInput)
    .query(({ ctx, input }) => ctx.services.desk.find(input.text)),

  player: moderatorProcedure
    .input(playerInput)
    .query(({ ctx, input }) => answer(ctx.services.desk.dossier(ctx.player.id, input.playerId))),

  log: moderatorProcedure
    .input(logInput)
    .query(({ ctx, input }) => ctx.services.desk.log(input.before)),

  site: moderatorProcedure.input(emptyInput).query(async ({ ctx }): Promise<SiteView> => {
    const { waiting, racing } = await ctx.services.queue.counts();
    return {
      days: await ctx.services.desk.days(),
      waiting,
      racing,
      health: await ctx.health.view(),
    };
  }),

  hide: moderatorProcedure
    .input(hideInput)
    .mutation(({ ctx, input: { what, id, undo = false } }) =>
      answer(ctx.services.desk.act(ctx.player.id, { kind: what, id, undo })),
    ),

  ban: actOnPlayer('ban'),
  dismiss: actOnPlayer('dismiss'),
});
