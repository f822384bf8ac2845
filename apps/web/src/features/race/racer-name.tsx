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

/** A name with all that tells it apart. */
export function RacerName({ racer, among, playerId }: Props): ReactNode {
  const own = racer.playerId === playerId;
  return <MarkedName name={racer.name} bot={racer.bot} own={own} tag={tagIn(among, racer)} />;
}

/** What a bot is called beside its mark, which says the rest. */
export function botName(name: string): string {
  return name.replace(/^Bot /, '');
}

/** Anyone can call themselves a bot, so a bot's mark is no part of its name. */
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
