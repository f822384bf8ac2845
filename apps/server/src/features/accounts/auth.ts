import { betterAuth, type BetterAuthPlugin } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { createAuthEndpoint } from 'better-auth/api';
import { parseCookies, setSessionCookie } from 'better-auth/cookies';
import { constantTimeEqual, makeSignature } from 'better-auth/crypto';
import { anonymous } from 'better-auth/plugins/anonymous';
import { username } from 'better-auth/plugins/username';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import * as z from 'zod';

import type { Database } from '../../platform/db/database';
import { withAuthContext } from './auth-context';

interface Pass {
  readonly userId: string;
  /** `Set-Cookie` values that the answer must carry. */
  readonly cookies: readonly string[];
}

/** All that we ask of the auth library. None of its routes is exposed. */
export interface Auth {
  /** The session's token in a `Cookie` header, if this server signed it. */
  tokenIn(cookie: string): Promise<string | undefined>;
  /** Extends a session that is due for it, and gives the cookies that do the same in the browser. */
  renew(cookie: string): Promise<readonly string[]>;
  createGuest(): Promise<Pass>;
  /** Begins a session for someone who has proved who they are. */
  createSession(userId: string): Promise<Pass>;
  /** Ends a session, and gives the cookies that make the browser forget it. */
  signOut(cookie: string | undefined): Promise<readonly string[]>;
  hash(secret: string): Promise<string>;
  /** With no hash it takes as long, so that the time does not tell who has an account. */
  verify(hash: string | null | undefined, secret: string): Promise<boolean>;
}

/** The longest that browsers keep a cookie. A guest has nothing else to prove who they are. */
const SESSION_SECONDS = 400 * 24 * 3600;
const RENEW_AFTER_SECONDS = 24 * 3600;

/** Sessions go by the system's time, as the library that writes them does. */
export function sessionState(expiresAt: Date): 'fresh' | 'due-for-renewal' | 'expired' {
  const secondsLeft = (expiresAt.getTime() - Date.now()) / 1000;
  if (secondsLeft <= 0) return 'expired';
  return secondsLeft > SESSION_SECONDS - RENEW_AFTER_SECONDS ? 'fresh' : 'due-for-renewal';
}

/** Makes a user a new session. The library's one-time tokens share one between browsers. */
const newSessionPlugin = {
  id: 'new-session',
  endpoints: {
    createSession: createAuthEndpoint.serverOnly(
      { method: 'POST', body: z.object({ userId: z.string() }) },
      async (ctx) => {
        const { internalAdapter } = ctx.context;
        const user = await internalAdapter.findUserById(ctx.body.userId);
        if (!user) throw ctx.error('NOT_FOUND');
        await setSessionCookie(ctx, {
          user,
          session: await internalAdapter.createSession(user.id),
        });
        return ctx.json({});
      },
    ),
  },
} satisfies BetterAuthPlugin;

export function createAuth(
  database: Database,
  { secret, publicUrl, log }: { secret: string; publicUrl: string | undefined; log: Logger },
): Auth {
  const { api, $context } = betterAuth({
    // Not `secret`, which the library drops if the environment has a BETTER_AUTH_SECRETS.
    secrets: [{ version: 1, value: secret }],
    baseURL: publicUrl ?? 'http://localhost',
    database: prismaAdapter(database, { provider: 'postgresql' }),
    plugins: [anonymous(), username(), newSessionPlugin],
    session: { expiresIn: SESSION_SECONDS, updateAge: RENEW_AFTER_SECONDS },
    advanced: {
      cookiePrefix: 'under-par',
      // The library would go by NODE_ENV, and a Secure cookie is lost on a plain-HTTP home network.
      useSecureCookies: publicUrl?.startsWith('https:') ?? false,
    },
    telemetry: { enabled: false },
    logger: { level: 'error', log: (level, message) => log[level](message) },
  });
  // Given a guest's cookie, the library would delete the guest before we have merged them.
  const blank = (): { headers: Headers; returnHeaders: true } => ({
    headers: new Headers(),
    returnHeaders: true,
  });

  // The library signs through WebCrypto, which is slow, and every request comes here.
  const signatures = new LRUCache<string, string>({ max: 10_000 });

  return {
    async tokenIn(cookie) {
      const value = parseCookies(cookie).get((await $context).authCookies.sessionToken.name);
      const [token, signature] = value?.split('.') ?? [];
      if (!token || !signature) return undefined;
      const expected = signatures.get(token) ?? (await makeSignature(token, secret));
      if (!constantTimeEqual(signature, expected)) return undefined;
      signatures.set(token, expected);
      return token;
    },

    async renew(cookie) {
      const { headers, response } = await withAuthContext(() =>
        api.getSession({ headers: new Headers({ cookie }), returnHeaders: true }),
      );
      // An invalid cookie is not cleared: that answer could arrive late, and delete a new guest's.
      return response ? headers.getSetCookie() : [];
    },

    async createGuest() {
      const { headers, response } = await withAuthContext(() => api.signInAnonymous(blank()));
      return { userId: response.user.id, cookies: headers.getSetCookie() };
    },

    async createSession(userId) {
      const { headers } = await withAuthContext(() =>
        api.createSession({ ...blank(), body: { userId } }),
      );
      return { userId, cookies: headers.getSetCookie() };
    },

    async signOut(cookie = '') {
      const { headers } = await withAuthContext(() =>
        api.signOut({
          headers: new Headers({ cookie }),
          returnHeaders: true,
        }),
      );
      return headers.getSetCookie();
    },

    hash: async (text) => (await $context).password.hash(text),

    async verify(hash, text) {
      const { password } = await $context;
      if (hash) return password.verify({ hash, password: text });
      await password.hash(text);
      return false;
    },
  };
}
