import {
  clubRacesInput,
  emptyInput,
  memberInput,
  renameClubInput,
  roomInput,
} from '@under-par/protocol';

import { answer, limited, playerProcedure, procedure, router } from './trpc';

export const clubRouter = router({
  mine: procedure
    .input(emptyInput)
    .query(({ ctx }) => (ctx.player ? ctx.services.clubs.mine(ctx.player.id) : [])),

  get: procedure
    .input(roomInput)
    .query(({ ctx, input }) => answer(ctx.services.clubs.get(ctx.player?.id ?? null, input.code))),

  races: procedure
    .input(clubRacesInput)
    .query(({ ctx, input }) =>
      answer(ctx.services.clubs.races(ctx.player?.id ?? null, input.code, input.before)),
    ),

  rename: playerProcedure.input(renameClubInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'renames');
    return answer(ctx.services.clubs.rename(ctx.player.id, input.code, input.name));
  }),

  remove: playerProcedure
    .input(memberInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.clubs.remove(ctx.player.id, input.code, input.playerId)),
    ),

  renew: playerProcedure.input(roomInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'rooms');
    return answer(ctx.services.clubs.renew(ctx.player.id, input.code));
  }),
});
