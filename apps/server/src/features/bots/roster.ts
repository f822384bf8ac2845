import type { BotStrength } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { ensureBotPlayer } from '../players';

const NAMES: Readonly<Record<BotStrength, readonly string[]>> = {
  rookie: ['Divot', 'Mulligan', 'Bogey', 'Shank', 'Bunker'],
  regular: ['Caddie', 'Niblick', 'Mashie', 'Wedge', 'Putter'],
  pro: ['Birdie', 'Albatross', 'Condor', 'Ace', 'Driver'],
};

/**
 * The id of the first bot of a strength that is not taken. All races share the same few players,
 * and their names say "Bot" so that it is marked even where only names are shown.
 */
export async function nextBot(
  db: Db,
  strength: BotStrength,
  takenIds: readonly string[],
  now: Date,
): Promise<string> {
  const names = NAMES[strength];
  for (let index = 0; ; index++) {
    const playerId = `bot-${strength}-${index + 1}`;
    if (takenIds.includes(playerId)) continue;
    const round = Math.floor(index / names.length);
    const name = ['Bot', names[index % names.length], round > 0 && round + 1];
    await ensureBotPlayer(db, { id: playerId, name: name.filter(Boolean).join(' ') }, now);
    return playerId;
  }
}
