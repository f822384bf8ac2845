import type { BotStrength } from '@under-par/protocol';

const NAMES: Readonly<Record<BotStrength, readonly string[]>> = {
  rookie: ['Divot', 'Mulligan', 'Bogey', 'Shank', 'Bunker'],
  regular: ['Caddie', 'Niblick', 'Mashie', 'Wedge', 'Putter'],
  pro: ['Birdie', 'Albatross', 'Condor', 'Ace', 'Driver'],
};

export interface Bot {
  readonly playerId: string;
  readonly name: string;
}

/**
 * The first bot of a strength that a room does not have yet. All rooms share the same few players,
 * and the name says "Bot" so that it is marked even where only names are shown.
 */
export function nextBot(strength: BotStrength, takenIds: readonly string[]): Bot {
  const names = NAMES[strength];
  for (let index = 0; ; index++) {
    const playerId = `bot-${strength}-${index + 1}`;
    if (takenIds.includes(playerId)) continue;
    const round = Math.floor(index / names.length);
    const name = ['Bot', names[index % names.length], round > 0 && round + 1];
    return { playerId, name: name.filter(Boolean).join(' ') };
  }
}
