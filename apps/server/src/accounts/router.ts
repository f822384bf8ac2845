import type { Result } from '@under-par/engine';
import {
  acceptInput,
  changePasswordInput,
  credentialsInput,
  deleteInput,
  emptyInput,
  offerInput,
  recoverInput,
  type RefusalCode,
} from '@under-par/protocol';

import { answer, type Context, limited, playerProcedure, procedure, router } from '../http/trpc';
import type { Welcome } from './service';

/** Counts a try at a secret. A guest costs nothing to make, so it is the address's. */
async function guessing(ctx: Context, username?: string | null): Promise<void> {
  await limited(ctx, 'signIns', ctx.address);
  if (username) await limited(ctx, 'guesses', `${ctx.address} ${username.trim().toLowerCase()}`);
}

async function welcome<Told>(
  ctx: Context,
  pending: Promise<Result<Welcome<Told>, RefusalCode>>,
): Promise<Told> {
  const { told, cookies } = await answer(pending);
  ctx.setCookies(cookies);
  return told;
}

export const accountRouter = router({
  register: playerProcedure.input(credentialsInput).mutation(async ({ ctx, input }) => {
    await guessing(ctx);
    return answer(ctx.services.accounts.register(ctx.caller, input));
  }),

  signIn: procedure.input(credentialsInput).mutation(async ({ ctx, input }) => {
    await guessing(ctx, input.username);
    return welcome(ctx, ctx.services.accounts.signIn(ctx, input));
  }),

  recover: procedure.input(recoverInput).mutation(async ({ ctx, input }) => {
    await guessing(ctx, input.username);
    return welcome(ctx, ctx.services.accounts.recover(ctx, input));
  }),

  changePassword: playerProcedure.input(changePasswordInput).mutation(async ({ ctx, input }) => {
    await guessing(ctx, ctx.player.username);
    return welcome(ctx, ctx.services.accounts.changePassword(ctx, input));
  }),

  signOut: procedure.input(emptyInput).mutation(async ({ ctx }) => {
    ctx.setCookies(await ctx.services.accounts.signOut(ctx));
    return {};
  }),

  offer: playerProcedure.input(offerInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'copies');
    return ctx.services.accounts.offer(ctx.player.id, input.statistics);
  }),

  accept: procedure.input(acceptInput).mutation(async ({ ctx, input }) => {
    await guessing(ctx);
    return welcome(ctx, ctx.services.accounts.accept(ctx, input.code));
  }),

  export: playerProcedure.input(emptyInput).query(async ({ ctx }) => {
    await limited(ctx, 'copies');
    return ctx.services.histories.export(ctx.player.id);
  }),

  delete: playerProcedure.input(deleteInput).mutation(async ({ ctx, input }) => {
    await guessing(ctx, ctx.player.username);
    ctx.setCookies(await answer(ctx.services.accounts.delete(ctx, input.password)));
    return {};
  }),
});
