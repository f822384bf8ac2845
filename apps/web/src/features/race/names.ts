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
export function nameIn(among: readonly Named[], racer: Named): string {
  return [isolate(racer.name), tagIn(among, racer)].filter(Boolean).join(' ');
}

/** A name's last word, as in Heron for Brisk Heron, unless a rival's would be the same. */
export function shortNameIn(among: readonly Named[], racer: Named): string {
  const short = ({ name }: Named): string => name.slice(name.lastIndexOf(' ') + 1);
  const clashes = among.some((other) => other.name !== racer.name && short(other) === short(racer));
  return clashes || /^\d+$/.test(short(racer)) ? racer.name : short(racer);
}
