import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PlayerName } from '@/features/players/player-name';

import { type Named, tagIn } from './names';
import styles from './room.module.css';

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
