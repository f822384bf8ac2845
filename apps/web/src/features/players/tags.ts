import { readAlike } from '@under-par/protocol';

interface Named {
  readonly playerId: string;
  readonly name: string;
}

/** A short mark that a player cannot choose, and keeps through a rename. */
export function tagOf(playerId: string): string {
  return `#${playerId.slice(0, 4).toUpperCase()}`;
}

/** Gives a tag to each of these players whose name could be taken for another's. */
export function tagsAmong(players: readonly Named[]): (player: Named) => string | undefined {
  return ({ playerId, name }) =>
    players.some((other) => other.playerId !== playerId && readAlike(other.name, name))
      ? tagOf(playerId)
      : undefined;
}
