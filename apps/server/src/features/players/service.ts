import { ok, refuse, type Result } from '@under-par/engine';
import {
  dayOf,
  type NameError,
  parseName,
  type PlayerView,
  readAlike,
  type SelfView,
} from '@under-par/protocol';

import type { Auth } from '../accounts/auth';
import type { Environment } from '../environment';
import { guestName } from './guest-name';
import {
  findHiddenName,
  findPlayerOfUser,
  insertPlayer,
  markSeen,
  roomCodesOf,
  updateName,
} from './store';

/** Whoever a request's cookie belongs to. */
export interface Caller {
  readonly player: SelfView;
  readonly userId: string;
  readonly sessionId: string;
  /** `Set-Cookie` values that the answer must carry. */
  readonly cookies: readonly string[];
}

export class Players {
  constructor(
    private readonly env: Environment,
    private readonly auth: Auth,
  ) {}

  async identify(
    cookie: string | undefined,
    options: { renew: boolean },
  ): Promise<Caller | undefined> {
    const identity = await this.auth.identify(cookie, options);
    if (!identity) return undefined;
    const { username, ...session } = identity;
    const { db, clock } = this.env;
    const found = await findPlayerOfUser(db, session.userId);
    if (!found) return undefined;
    const { id, name, seenAt } = found;
    const now = clock.now();
    if (dayOf(seenAt) < dayOf(now)) await markSeen(db, id, now);
    return { ...session, player: { id, name, username } };
  }

  async createGuest(): Promise<Pick<Caller, 'player' | 'cookies'>> {
    const { db, clock, random } = this.env;
    const { userId, cookies } = await this.auth.createGuest();
    const player = await insertPlayer(db, {
      userId,
      name: guestName(random),
      createdAt: clock.now(),
    });
    return { player: { ...player, username: null }, cookies };
  }

  async rename(
    playerId: string,
    text: string,
  ): Promise<Result<PlayerView, NameError | 'name-not-allowed'>> {
    const { db, announcer } = this.env;
    const name = parseName(text);
    if (!name.ok) return name;
    const hidden = await findHiddenName(db, playerId);
    if (hidden !== undefined && readAlike(hidden, name.value)) return refuse('name-not-allowed');
    const player = await updateName(db, playerId, name.value);
    for (const code of await roomCodesOf(db, playerId)) announcer.roomChanged(code);
    return ok(player);
  }
}
