import { emptyInput, profileInput, renameInput, undoablePlayerInput } from '@under-par/protocol';

import { answer, limited, playerProcedure, procedure, publicPlayProcedure, router } from './trpc';

export const playerRouter = router({
  me: procedure.input(emptyInput).query(({ ctx }) => ctx.player),

  enter: procedure.input(emptyInput).mutation(async ({ ctx }) => {
    if (ctx.player) return ctx.player;
    await limited(ctx, 'guests');
    const { player, cookies } = await ctx.services.sessions.createGuest();
    ctx.setCookies(cookies);
    return player;
  }),

  rename: publicPlayProcedure.input(renameInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'renames');
    const { name } = await answer(ctx.services.profiles.rename(ctx.player.id, input.name));
    await ctx.services.reports.screen(
      name,
      { playerId: ctx.player.id },
      { isNew: name !== ctx.player.name },
    );
    return { ...ctx.player, name };
  }),

  today: procedure.input(emptyInput).query(({ ctx }) => ctx.services.today.of(ctx.viewerId)),

  block: playerProcedure
    .input(undoablePlayerInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.blocks.set(ctx.player.id, input.playerId, !input.undo)),
    ),

  blocked: procedure
    .input(emptyInput)
    .query(({ ctx }) => (ctx.player ? ctx.services.blocks.of(ctx.player.id) : [])),

  profile: procedure
    .input(profileInput)
    .query(({ ctx, input }) => answer(ctx.services.profiles.get(input, ctx.viewerId))),
});
