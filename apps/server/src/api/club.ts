import type { Result } from '@under-par/engine';
import {
  clubRacesInput,
  type ClubView,
  emptyInput,
  memberInput,
  type RefusalCode,
  renameClubInput,
  roomInput,
  type RoomView,
} from '@under-par/protocol';

import {
  answer,
  type Context,
  limited,
  playerProcedure,
  procedure,
  publicPlayProcedure,
  router,
} from './trpc';

export const clubRouter = router({
  mine: procedure
    .input(emptyInput)
    .query(({ ctx }) => (ctx.player ? ctx.services.clubs.mine(ctx.player.id) : [])),

  get: procedure
    .input(roomInput)
    .query(({ ctx, input }) => answer(ctx.services.clubs.get(ctx.viewerId, input.code))),

  nextTournament: procedure
    .input(roomInput)
    .query(({ ctx, input }) => answer(ctx.services.clubs.nextTournament(ctx.viewerId, input.code))),

  races: procedure
    .input(clubRacesInput)
    .query(({ ctx, input }) =>
      answer(ctx.services.clubs.races(ctx.viewerId, input.code, input.before)),
    ),

  rename: publicPlayProcedure.input(renameClubInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'renames');
    const before = await ctx.services.clubs.get(ctx.viewerId, input.code);
    const club = await clubAfter(
      ctx,
      ctx.services.hosting.rename(ctx.player.id, input.code, input.name),
    );
    const isNew = !before.ok || before.value.name !== club.name;
    await ctx.services.reports.screen(club.name, { room: club.code }, { isNew });
    return club;
  }),

  remove: publicPlayProcedure
    .input(memberInput)
    .mutation(({ ctx, input }) => clubAfter(ctx, ctx.services.hosting.expel(ctx.player.id, input))),

  renew: playerProcedure.input(roomInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'rooms');
    return clubAfter(ctx, ctx.services.hosting.renewCode(ctx.player.id, input.code));
  }),
});

/** The owner's changes are made to the room, and answered with its club. */
async function clubAfter(
  ctx: Context,
  change: Promise<Result<RoomView, RefusalCode>>,
): Promise<ClubView> {
  const { code } = await answer(change);
  return answer(ctx.services.clubs.get(ctx.viewerId, code));
}
