import { emptyInput, profileInput, renameInput } from '@under-par/protocol';

import { answer, limited, playerProcedure, procedure, router } from './trpc';

export const playerRouter = router({
  me: procedure.input(emptyInput).query(({ ctx }) => ctx.player),

  enter: procedure.input(emptyInput).mutation(async ({ ctx }) => {
    if (ctx.player) return ctx.player;
    await limited(ctx, 'guests');
    const { player, cookies } = await ctx.services.sessions.createGuest();
    ctx.setCookies(cookies);
    return player;
  }),

  rename: playerProcedure.input(renameInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'renames');
    const { name } = await answer(ctx.services.profiles.rename(ctx.player.id, input.name));
    return { ...ctx.player, name };
  }),

  profile: procedure
    .input(profileInput)
    .query(({ ctx, input }) => answer(ctx.services.profiles.get(input, ctx.viewerId))),
});
