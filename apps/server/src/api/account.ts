import {
  acceptInput,
  changePasswordInput,
  credentialsInput,
  deleteInput,
  emptyInput,
  offerInput,
  passwordInput,
  recoverInput,
  type RefusalCode,
  signInInput,
} from '@under-par/protocol';

import type { SignedIn, SignInResult } from '../features/accounts';
import { Refusal } from '../platform/http/refusal';
import { answer, type Context, limited, playerProcedure, procedure, router } from './trpc';

/** Wrong passwords and wrong recovery codes have separate limits, so one cannot lock out both. */
const SECRETS = ['password', 'recovery-code'] as const;
type Secret = (typeof SECRETS)[number];

function guessesKey({ address }: Context, secret: Secret, username: string): string {
  return `${address} ${secret} ${username.trim().toLowerCase()}`;
}

/** Counts a try at a secret: by address, because a new guest costs nothing to make. */
async function countGuess(
  ctx: Context,
  username?: string | null,
  secret: Secret = 'password',
): Promise<void> {
  await limited(ctx, 'signIns', ctx.address);
  if (username) await limited(ctx, 'guesses', guessesKey(ctx, secret, username));
}

/** Sets the cookies, and forgets the wrong guesses of someone who has now proved who they are. */
async function finishSignIn<Extra>(
  ctx: Context,
  pending: SignInResult<Extra, RefusalCode>,
  username?: string | null,
): Promise<Omit<SignedIn & Extra, 'cookies'>> {
  const result = await pending;
  if (!result.ok && !('clashes' in result)) throw new Refusal(result.code);
  if (username) {
    for (const secret of SECRETS) {
      await ctx.rateLimits.forget('guesses', guessesKey(ctx, secret, username));
    }
  }
  if (!result.ok) throw new Refusal(result.code, result.code, { clashes: result.clashes });
  const { cookies, ...answered } = result.value;
  ctx.setCookies(cookies);
  return answered;
}

export const accountRouter = router({
  register: playerProcedure.input(credentialsInput).mutation(async ({ ctx, input }) => {
    await countGuess(ctx);
    return answer(ctx.services.accounts.register(ctx.caller, input));
  }),

  signIn: procedure.input(signInInput).mutation(async ({ ctx, input }) => {
    await countGuess(ctx, input.username);
    return finishSignIn(ctx, ctx.services.accounts.signIn(ctx, input), input.username);
  }),

  recover: procedure.input(recoverInput).mutation(async ({ ctx, input }) => {
    await countGuess(ctx, input.username, 'recovery-code');
    return finishSignIn(ctx, ctx.services.accounts.recover(ctx, input), input.username);
  }),

  changePassword: playerProcedure.input(changePasswordInput).mutation(async ({ ctx, input }) => {
    await countGuess(ctx, ctx.player.username);
    return finishSignIn(ctx, ctx.services.accounts.changePassword(ctx, input), ctx.player.username);
  }),

  renewRecoveryCode: playerProcedure.input(passwordInput).mutation(async ({ ctx, input }) => {
    await countGuess(ctx, ctx.player.username);
    return answer(ctx.services.accounts.renewRecoveryCode(ctx.caller, input.password));
  }),

  confirmRecoveryCode: playerProcedure.input(emptyInput).mutation(async ({ ctx }) => {
    await ctx.services.accounts.confirmRecoveryCode(ctx.caller);
    return {};
  }),

  codes: playerProcedure
    .input(emptyInput)
    .query(({ ctx }) => ctx.services.accounts.codes(ctx.player.id)),

  signOut: procedure.input(emptyInput).mutation(async ({ ctx }) => {
    ctx.setCookies(await ctx.services.sessions.signOut(ctx));
    return {};
  }),

  offer: playerProcedure.input(offerInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'copies');
    return ctx.services.accounts.offer(ctx.player.id, input.statistics);
  }),

  accept: procedure.input(acceptInput).mutation(async ({ ctx, input }) => {
    await countGuess(ctx);
    return finishSignIn(ctx, ctx.services.accounts.accept(ctx, input));
  }),

  export: playerProcedure.input(emptyInput).query(async ({ ctx }) => {
    await limited(ctx, 'copies');
    return ctx.longAnswer(await ctx.services.lifecycle.export(ctx.player.id));
  }),

  delete: playerProcedure.input(deleteInput).mutation(async ({ ctx, input }) => {
    await countGuess(ctx, ctx.player.username);
    ctx.setCookies(await answer(ctx.services.accounts.delete(ctx, input.password)));
    return {};
  }),
});
