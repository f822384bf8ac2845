import { type Reaction, REACTIONS } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useStore } from '@/state/store';

import { nameIn } from './names';
import styles from './reactions.module.css';
import type { RoomProps, RoomSession } from './room-session';

const EMOJI: Readonly<Record<Reaction, string>> = {
  clap: '👏',
  fire: '🔥',
  laugh: '😂',
  wow: '😮',
  ouch: '😭',
  handshake: '🤝',
};

export function ReactionBar(props: { session: RoomSession; onSent?: () => void }): ReactNode {
  const t = useTranslations('room');
  return (
    <div className={styles.bar} role="group" aria-label={t('react')}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={t(`reaction.${reaction}`)}
          title={t(`reaction.${reaction}`)}
          onClick={() => {
            void props.session.react(reaction);
            props.onSent?.();
          }}
        >
          {EMOJI[reaction]}
        </button>
      ))}
    </div>
  );
}

/** The latest reactions, at the top of the screen, where they cover no card. */
export function ReactionFeed(props: RoomProps & { atTable: boolean }): ReactNode {
  const t = useTranslations('room');
  const reactions = useStore(props.session.reactions);
  return (
    <aside aria-label={t('reactions')}>
      <div
        className={clsx(styles.feed, props.atTable && styles.atTable)}
        role="log"
        data-testid="reactions"
      >
        {reactions.map(({ key, reaction, ...sender }) => (
          <p key={key} className="paper">
            <span role="img" aria-label={t(`reaction.${reaction}`)}>
              {EMOJI[reaction]}
            </span>
            <span className={styles.sender} translate="no">
              {nameIn(props.room.members, sender)}
            </span>
          </p>
        ))}
      </div>
    </aside>
  );
}
