import { readAlike } from '@under-par/protocol';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PlayerName, useShownName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';
import { isolate } from '@/ui/isolate';

import styles from './room.module.css';

interface Named {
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

interface Props {
  readonly racer: Named;
  /** The list that it stands in, where another may have the same name. */
  readonly among: readonly Named[];
  readonly playerId: string | undefined;
}

/** A racer's name, with a bot's badge or a tag where one is needed. */
export function RacerName({ racer, among, playerId }: Props): ReactNode {
  const own = racer.playerId === playerId;
  return <MarkedName name={racer.name} bot={racer.bot} own={own} tag={tagIn(among, racer)} />;
}

/** A bot's name without the word "Bot", which its badge already says. */
export function botName(name: string): string {
  return name.replace(/^Bot /, '');
}

/** Anyone can call themselves a bot, so a real one has a badge apart from its name. */
export function MarkedName(props: {
  name: string;
  bot: boolean | undefined;
  own: boolean;
  tag: string | undefined;
}): ReactNode {
  const { name, bot, own, tag } = props;
  const t = useTranslations('room');
  return (
    <span className={styles.racer}>
      <PlayerName name={bot ? botName(name) : name} own={own} tag={tag} />
      {bot && <span className={styles.badge}>{t('bot')}</span>}
    </span>
  );
}
