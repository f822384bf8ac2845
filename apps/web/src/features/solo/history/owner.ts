import type { SelfView } from '@under-par/protocol';
import * as v from 'valibot';

export const ownerSchema = v.object({
  /** The signed-in player's id. With none, the history is the browser's own. */
  account: v.nullable(v.string()),
  /** A guest who has carried the browser's history to another, and so keeps it on the server too. */
  guest: v.nullable(v.string()),
  /** Rises each time that a history leaves the browser, so that no tab brings a game of it back. */
  era: v.number(),
});

/** Whose solo history a browser holds. */
export type Owner = v.InferOutput<typeof ownerSchema>;

export const NO_OWNER: Owner = { account: null, guest: null, era: 0 };

/** Signing in takes the browser's history along. Signing out leaves none of it behind. */
export function ownerFor(player: SelfView | null, { account, guest, era }: Owner): Owner {
  const next = player?.username ? player.id : null;
  return {
    account: next,
    guest: next === null && guest === player?.id ? guest : null,
    era: account === null || account === next ? era : era + 1,
  };
}
