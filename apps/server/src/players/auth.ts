import { betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { anonymous } from 'better-auth/plugins/anonymous';
import type { Logger } from 'pino';

import type { Database } from '../db/database';

interface Identity {
  readonly userId: string | undefined;
  readonly sessionId?: string | undefined;
  /** `Set-Cookie` values that the answer must carry. */
  readonly cookies: readonly string[];
}

/** All that we ask of the auth library. None of its routes is exposed. */
export interface Auth {
  /** With `renew`, an ageing session is extended, and its cookie with it. */
  identify(cookie: string | undefined, options: { renew: boolean }): Promise<Identity>;
  createGuest(): Promise<Identity & { userId: string }>;
}

/** The longest that browsers keep a cookie. A guest has nothing else to prove who they are. */
const SESSION_SECONDS = 400 * 24 * 3600;

export function createAuth(
  database: Database,
  { secret, publicUrl, log }: { secret: string; publicUrl: string | undefined; log: Logger },
): Auth {
  const { api } = betterAuth({
    secret,
    baseURL: publicUrl ?? 'http://localhost',
    database: prismaAdapter(database, { provider: 'postgresql' }),
    plugins: [anonymous()],
    session: { expiresIn: SESSION_SECONDS },
    advanced: {
      cookiePrefix: 'under-par',
      // The library would go by NODE_ENV, and a Secure cookie is lost on a plain-HTTP home network.
      useSecureCookies: publicUrl?.startsWith('https:') ?? false,
    },
    telemetry: { enabled: false },
    logger: { log: (level, message) => log[level](message) },
  });

  return {
    async identify(cookie, { renew }) {
      if (cookie === undefined) return { userId: undefined, cookies: [] };
      const { headers, response } = await api.getSession({
        headers: new Headers({ cookie }),
        query: { disableRefresh: !renew },
        returnHeaders: true,
      });
      // Its advice to delete a dead cookie is dropped: it could overtake a new guest's cookie.
      return {
        userId: response?.user.id,
        sessionId: response?.session.id,
        cookies: response ? headers.getSetCookie() : [],
      };
    },

    async createGuest() {
      const { headers, response } = await api.signInAnonymous({
        headers: new Headers(),
        returnHeaders: true,
      });
      return { userId: response.user.id, cookies: headers.getSetCookie() };
    },
  };
}
