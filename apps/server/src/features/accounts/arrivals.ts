import { refuse, type Refused } from '@under-par/engine';
import type { ClashView, SelfView } from '@under-par/protocol';

import type { Environment } from '../environment';
import type { Caller } from '../players/service';
import type { Auth } from './auth';
import type { Histories } from './histories';
import { endHandover, findSelf } from './store';

/** The browser that a request comes from. */
export interface Browser {
  readonly caller: Caller | undefined;
  readonly cookie: string | undefined;
}

/** What a caller is told, and the cookies that go with it. */
export interface Welcome<Told = unknown> {
  readonly told: Told & { readonly player: SelfView };
  readonly cookies: readonly string[];
}

export type Objection = Refused<'both-played', { readonly clashes: readonly ClashView[] }>;

/** What happens to a browser that has proved itself a player, or that stops being one. */
export class Arrivals {
  constructor(
    private readonly env: Environment,
    private readonly auth: Auth,
    private readonly histories: Histories,
  ) {}

  /** What a browser should be asked about before it becomes this player, if anything. */
  async objection({ caller }: Browser, playerId: string): Promise<Objection | undefined> {
    const guestId = guestToMerge(caller, playerId);
    const clashes = guestId === undefined ? [] : await this.histories.clashes(guestId, playerId);
    return clashes.length > 0 ? refuse('both-played', { clashes }) : undefined;
  }

  /** Whoever the browser was before gives way: a guest is merged, and a session ends. */
  async admit<Told>(browser: Browser, userId: string, told: Told): Promise<Welcome<Told>> {
    const { cookies } = await this.auth.admit(userId);
    const player = await findSelf(this.env.db, userId);
    const guestId = guestToMerge(browser.caller, player.id);
    if (guestId !== undefined) await this.histories.merge(guestId, player.id);
    if (browser.caller) await this.signOut(browser);
    return { told: { ...told, player }, cookies };
  }

  /** Gives the cookies that make the browser forget its session. */
  async signOut({ caller, cookie }: Browser): Promise<readonly string[]> {
    const { db, announcer } = this.env;
    // Whoever sits down next may have seen the code.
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
