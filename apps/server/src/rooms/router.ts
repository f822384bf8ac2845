import { configureRoomInput, createRoomInput, readyInput, roomInput } from '@under-par/protocol';

import { answer, limited, playerProcedure, procedure, router } from '../http/trpc';

export const roomRouter = router({
  create: playerProcedure.input(createRoomInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'rooms');
    return answer(ctx.services.rooms.create(ctx.player.id, input));
  }),

  get: procedure
    .input(roomInput)
    .query(({ ctx, input }) => answer(ctx.services.rooms.get(ctx.player?.id ?? null, input.code))),

  join: playerProcedure
    .input(roomInput)
    .mutation(({ ctx, input }) => answer(ctx.services.rooms.join(ctx.player.id, input.code))),

  leave: playerProcedure
    .input(roomInput)
    .mutation(({ ctx, input }) => answer(ctx.services.rooms.leave(ctx.player.id, input.code))),

  configure: playerProcedure
    .input(configureRoomInput)
    .mutation(({ ctx, input }) => answer(ctx.services.rooms.configure(ctx.player.id, input))),

  ready: playerProcedure
    .input(readyInput)
    .mutation(({ ctx, input }) =>
      answer(ctx.services.rooms.ready(ctx.player.id, input.code, input.ready)),
    ),

  start: playerProcedure
    .input(roomInput)
    .mutation(({ ctx, input }) => answer(ctx.services.rooms.start(ctx.player.id, input.code))),
});
