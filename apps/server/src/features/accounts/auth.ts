import { betterAuth, type BetterAuthPlugin } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { anonymous } from 'better-auth/plugins/anonymous';
import { username } from 'better-auth/plugins/username';
import type { Logger } from 'pino';
import * as z from 'zod';

import type { Database } from '../../platform/db/database';
import { withAuthContext } from './auth-context';

interface Pass {
  readonly userId: string;
  /** `Set-Cookie` values that the answer must carry. */
  readonly cookies: readonly string[];
}

interface Identity extends Pass {
  readonly sessionId: string;
  readonly username: string | null;
}

/** All that we ask of the auth library. None of its routes is exposed. */
export interface Auth {
  /** With `renew`, an ageing session is extended, and its cookie with it. */
  identify(cookie: string | undefined, options: { renew: boolean }): Promise<Identity | undefined>;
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
    session: { expiresIn: SESSION_SECONDS },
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

  return {
    async identify(cookie, { renew }) {
      if (cookie === undefined) return undefined;
      const { headers, response } = await withAuthContext(() =>
        api.getSession({
          headers: new Headers({ cookie }),
          query: { disableRefresh: !renew },
          returnHeaders: true,
        }),
      );
      // An invalid cookie is not cleared: that answer could arrive late, and delete a new guest's.
      if (!response) return undefined;
      const { user, session } = response;
      const cookies = headers.getSetCookie();
      return { userId: user.id, sessionId: session.id, username: user.username ?? null, cookies };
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
