import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PlayerName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';

import styles from './room.module.css';

interface Named {
  readonly playerId: string;
  readonly name: string;
  readonly bot?: boolean;
}

interface Props {
  readonly racer: Named;
  /** The list that it stands in, where another may have the same name. */
  readonly among: readonly Named[];
  readonly playerId: string | undefined;
}

/** A name with all that tells it apart. Anyone can call themselves a bot, so the mark is separate. */
export function RacerName({ racer, among, playerId }: Props): ReactNode {
  const t = useTranslations('room');
  const name = racer.bot ? racer.name.replace(/^Bot /, '') : racer.name;
  return (
    <span className={styles.racer}>
      <PlayerName
        name={name}
        own={racer.playerId === playerId}
        tag={racer.bot ? undefined : tagsAmong(among)(racer)}
      />
      {racer.bot && <span className={styles.badge}>{t('bot')}</span>}
    </span>
  );
}
