import { ok, type Result } from '@under-par/engine';
import { type NameError, parseName, type PlayerView } from '@under-par/protocol';

import type { Environment } from '../environment';
import type { Auth } from './auth';
import { guestName } from './guest-name';
import { findPlayerOfUser, insertPlayer, roomCodesOf, updateName } from './store';

interface Caller<Player> {
  readonly player: Player;
  readonly sessionId?: string | undefined;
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
  ): Promise<Caller<PlayerView | null>> {
    const { userId, ...session } = await this.auth.identify(cookie, options);
    const player = userId === undefined ? null : await findPlayerOfUser(this.env.db, userId);
    return { player, ...session };
  }

  async createGuest(): Promise<Caller<PlayerView>> {
    const { db, clock, random } = this.env;
    const { userId, cookies } = await this.auth.createGuest();
    const name = guestName(random);
    return { player: await insertPlayer(db, { userId, name, createdAt: clock.now() }), cookies };
  }

  async rename(playerId: string, text: string): Promise<Result<PlayerView, NameError>> {
    const { db, announcer } = this.env;
    const name = parseName(text);
    if (!name.ok) return name;
    const player = await updateName(db, playerId, name.value);
    for (const code of await roomCodesOf(db, playerId)) announcer.roomChanged(code);
    return ok(player);
  }
}
