import {
  addBotInput,
  configureRoomInput,
  createRoomInput,
  joinInput,
  leaveInput,
  memberInput,
  raceNowInput,
  readyInput,
  roomInput,
  spectateInput,
} from '@under-par/protocol';

import { answer, limited, playerProcedure, procedure, publicPlayProcedure, router } from './trpc';

export const roomRouter = router({
  create: publicPlayProcedure.input(createRoomInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'rooms');
    const room = await answer(ctx.services.rooms.create(ctx.player.id, input));
    await ctx.services.reports.screen(room.name, { room: room.code });
    return room;
  }),

  raceNow: publicPlayProcedure.input(raceNowInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'rooms');
    return answer(ctx.services.rooms.raceNow(ctx.player.id, input));
  }),

  get: procedure
    .input(roomInput)
    .query(({ ctx, input }) => answer(ctx.services.rooms.get(ctx.viewerId, input.code))),

  find: procedure.input(roomInput).query(async ({ ctx, input }) => {
    const { code } = await answer(ctx.services.roomAccess.visit(input.code, ctx.viewerId));
    return { code };
  }),

  join: publicPlayProcedure
    .input(joinInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.rooms.join(ctx.player.id, input.code, input.wait)),
    ),

  leave: playerProcedure
    .input(leaveInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.rooms.leave(ctx.player.id, input.code, input.stayMember)),
    ),

  ready: publicPlayProcedure
    .input(readyInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.rooms.ready(ctx.player.id, input.code, input.ready)),
    ),

  spectate: publicPlayProcedure
    .input(spectateInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.rooms.spectate(ctx.player.id, input.code, input.spectating)),
    ),

  configure: playerProcedure
    .input(configureRoomInput)
    .mutation(({ ctx, input: { code, ...settings } }) =>
      answer(ctx.services.hosting.configure(ctx.player.id, code, settings)),
    ),

  start: publicPlayProcedure
    .input(roomInput)
    .mutation(({ ctx, input }) => answer(ctx.services.hosting.start(ctx.player.id, input.code))),

  addBot: playerProcedure
    .input(addBotInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.hosting.addBot(ctx.player.id, input.code, input.strength)),
    ),

  remove: playerProcedure
    .input(memberInput)
    .mutation(({ ctx, input }) => answer(ctx.services.hosting.remove(ctx.player.id, input))),

  endAttempt: playerProcedure
    .input(memberInput)
    .mutation(({ ctx, input }) => answer(ctx.services.hosting.endAttempt(ctx.player.id, input))),

  readmit: playerProcedure
    .input(memberInput)
    .mutation(({ ctx, input }) => answer(ctx.services.hosting.readmit(ctx.player.id, input))),

  passHost: playerProcedure
    .input(memberInput)
    .mutation(({ ctx, input }) => answer(ctx.services.hosting.passHost(ctx.player.id, input))),
});
