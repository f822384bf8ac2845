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
  type RoomView,
  spectateInput,
} from '@under-par/protocol';

import type { Hosting } from '../features/rooms/hosting';
import type { Change } from '../features/rooms/keeper';
import { answer, type Context, limited, playerProcedure, procedure, router } from './trpc';

function asHost(
  { services, player }: Pick<Context, 'services'> & { player: { id: string } },
  code: string,
  change: (hosting: Hosting, callerId: string) => Change,
): Promise<RoomView> {
  return answer(services.rooms.command(player.id, code, change(services.hosting, player.id)));
}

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
    .query(({ ctx, input }) => answer(ctx.services.rooms.get(ctx.player?.id ?? null, input.code))),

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
      asHost(ctx, code, (host, id) => host.configure(id, settings)),
    ),

  start: playerProcedure
    .input(roomInput)
    .mutation(({ ctx, input }) => asHost(ctx, input.code, (host, id) => host.start(id))),

  addBot: playerProcedure
    .input(addBotInput)
    .mutation(({ ctx, input }) =>
      asHost(ctx, input.code, (host, id) => host.addBot(id, input.strength)),
    ),

  remove: playerProcedure
    .input(memberInput)
    .mutation(({ ctx, input }) =>
      asHost(ctx, input.code, (host, id) => host.remove(id, input.playerId)),
    ),

  endAttempt: playerProcedure
    .input(memberInput)
    .mutation(({ ctx, input }) =>
      asHost(ctx, input.code, (host, id) => host.endAttempt(id, input.playerId)),
    ),

  readmit: playerProcedure
    .input(memberInput)
    .mutation(({ ctx, input }) =>
      asHost(ctx, input.code, (host, id) => host.readmit(id, input.playerId)),
    ),

  passHost: playerProcedure
    .input(memberInput)
    .mutation(({ ctx, input }) =>
      asHost(ctx, input.code, (host, id) => host.pass(id, input.playerId)),
    ),
});
