import { readAlike } from '@under-par/protocol';
import { useFormatter } from 'next-intl';

import { useShownName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';
import { isolate } from '@/ui/isolate';

export interface Named {
  readonly playerId: string;
  readonly name: string;
  readonly bot?: boolean;
}

/** A person's tag, if their name could be taken for another's. A bot has a mark of its own. */
export function tagIn(among: readonly Named[], racer: Named): string | undefined {
  return racer.bot ? undefined : tagsAmong(among)(racer);
}

/** A name for the middle of a sentence, with its tag if it needs one. */
export function nameIn(among: readonly Named[], racer: Named, shown = racer.name): string {
  return [isolate(shown), tagIn(among, racer)].filter(Boolean).join(' ');
}

/** The same, with words for a player who has no name any more. */
export function useNameIn(): (among: readonly Named[], racer: Named) => string {
  const shown = useShownName();
  return (among, racer) => nameIn(among, racer, shown(racer.name));
}

/** Several such names, as the player's language lists them. */
export function useNamesIn(): (among: readonly Named[], racers: readonly Named[]) => string {
  const format = useFormatter();
  const nameOf = useNameIn();
  return (among, racers) => format.list(racers.map((racer) => nameOf(among, racer)));
}

/** A name's last word, as in Heron for Brisk Heron, unless a rival's would be the same. */
export function shortNameIn(among: readonly Named[], racer: Named): string {
  const short = ({ name }: Named): string => name.slice(name.lastIndexOf(' ') + 1);
  const clashes = among.some(
    (other) => other.name !== racer.name && readAlike(short(other), short(racer)),
  );
  return clashes || /^\d+$/.test(short(racer)) ? racer.name : short(racer);
}
