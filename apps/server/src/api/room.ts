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

import { answer, limited, playerProcedure, procedure, router } from './trpc';

export const roomRouter = router({
  create: playerProcedure.input(createRoomInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'rooms');
    return answer(ctx.services.rooms.create(ctx.player.id, input));
  }),

  raceNow: playerProcedure.input(raceNowInput).mutation(async ({ ctx, input }) => {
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

  join: playerProcedure
    .input(joinInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.rooms.join(ctx.player.id, input.code, input.wait)),
    ),

  leave: playerProcedure
    .input(leaveInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.rooms.leave(ctx.player.id, input.code, input.stayMember)),
    ),

  ready: playerProcedure
    .input(readyInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.rooms.ready(ctx.player.id, input.code, input.ready)),
    ),

  spectate: playerProcedure
    .input(spectateInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.rooms.spectate(ctx.player.id, input.code, input.spectating)),
    ),

  configure: playerProcedure
    .input(configureRoomInput)
    .mutation(({ ctx, input: { code, ...settings } }) =>
      answer(ctx.services.hosting.configure(ctx.player.id, code, settings)),
    ),

  start: playerProcedure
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
