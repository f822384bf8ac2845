import { refuse, type Refused } from '@under-par/engine';
import { type ClashView, dayOf, type SelfView } from '@under-par/protocol';

import { Grouper } from '../../platform/db/grouper';
import type { Environment } from '../environment';
import { guestName, insertPlayer, markSeen } from '../players';
import { type Auth, sessionState } from './auth';
import type { PlayerLifecycle } from './lifecycle';
import { findSessions } from './session-store';
import { endHandover, getPlayerOfUser } from './store';

/** Whoever a request's cookie belongs to. */
export interface Caller {
  readonly player: SelfView;
  readonly userId: string;
  readonly sessionId: string;
  /** `Set-Cookie` values that the answer must carry. */
  readonly cookies: readonly string[];
}

/** The browser that a request comes from. */
export interface Browser {
  readonly caller: Caller | undefined;
  readonly cookie: string | undefined;
}

export type SignedIn = Pick<Caller, 'player' | 'cookies'>;

export type MergeConflict = Refused<'both-played', { readonly clashes: readonly ClashView[] }>;

/** Which player a browser is, and how that begins and ends. */
export class Sessions {
  readonly #reads = new Grouper((tokens: string[]) => findSessions(this.env.db, tokens));

  constructor(
    private readonly env: Environment,
    private readonly auth: Auth,
    private readonly lifecycle: PlayerLifecycle,
  ) {}

  /**
   * Every request begins here, so it takes one statement. With `renew`, an ageing session is
   * extended, and its cookie with it.
   */
  async identify(cookie = '', { renew }: { renew: boolean }): Promise<Caller | undefined> {
    const { db, clock } = this.env;
    const token = await this.auth.tokenIn(cookie);
    const session = token === undefined ? undefined : await this.#reads.add(token);
    if (!session) return undefined;
    const { sessionId, userId, expiresAt, seenAt, player } = session;
    const state = sessionState(expiresAt);
    if (state === 'expired') return undefined;
    const now = clock.now();
    if (dayOf(seenAt) < dayOf(now)) await markSeen(db, player.id, now);
    const cookies = renew && state === 'due-for-renewal' ? await this.auth.renew(cookie) : [];
    return { player, userId, sessionId, cookies };
  }

  async createGuest(): Promise<SignedIn> {
    const { db, clock, random } = this.env;
    const { userId, cookies } = await this.auth.createGuest();
    const player = await insertPlayer(db, {
      userId,
      name: guestName(random),
      createdAt: clock.now(),
    });
    return { player: { ...player, username: null, banned: false, moderator: false }, cookies };
  }

  /** The results that would stop counting if this browser's guest were merged into a player. */
  async findConflict({ caller }: Browser, playerId: string): Promise<MergeConflict | undefined> {
    const guestId = guestToMerge(caller, playerId);
    const clashes = guestId === undefined ? [] : await this.lifecycle.clashes(guestId, playerId);
    return clashes.length > 0 ? refuse('both-played', { clashes }) : undefined;
  }

  /** Makes the browser this user. Its session ends, and if it was a guest, that guest is merged. */
  async signIn(browser: Browser, userId: string): Promise<SignedIn> {
    const { cookies } = await this.auth.createSession(userId);
    const { id } = await getPlayerOfUser(this.env.db, userId);
    const guestId = guestToMerge(browser.caller, id);
    if (guestId !== undefined) await this.lifecycle.merge(guestId, id);
    if (browser.caller) await this.signOut(browser);
    // It is read again, because a guest can bring a ban.
    return { player: await getPlayerOfUser(this.env.db, userId), cookies };
  }

  /** Gives the cookies that make the browser forget its session. */
  async signOut({ caller, cookie }: Browser): Promise<readonly string[]> {
    const { db, announcer } = this.env;
    // The next person at this computer may have seen the hand-over code on its screen.
    if (caller) await endHandover(db, caller.userId);
    const cookies = await this.auth.signOut(cookie);
    if (caller) announcer.dismiss({ sessionId: caller.sessionId });
    return cookies;
  }
}

function guestToMerge(caller: Caller | undefined, playerId: string): string | undefined {
  const self = caller?.player;
  return self?.username === null && self.id !== playerId ? self.id : undefined;
}
