import { movesWithForesight } from '@under-par/engine/replay';
import { useTranslations } from 'next-intl';
import { memo } from 'react';

import { Icon } from '@/ui/icon';

import type { Subject } from '../subject';
import styles from './caveats.module.css';
import type { ReviewSession } from './session';

/** What a viewer should know before admiring a line. */
export const Caveats = memo(function Caveats(props: { session: ReviewSession; subject: Subject }) {
  const { session, subject } = props;
  const t = useTranslations('review.caveats');
  const { best } = session.playback.tracks;
  const count = movesWithForesight(best);
  const isShared = subject.from === 'server' && subject.view.contest === 'shared';
  const caveats = [
    count > 0 && (['hidden', t('foresight', { count, moves: best.actions.length })] as const),
    subject.replay.helpedAt !== undefined && (['hint', t('helped')] as const),
    isShared && (['clock', t('selfReported')] as const),
  ].filter((caveat) => caveat !== false);
  if (caveats.length === 0) return null;
  return (
    <ul className={styles.caveats} data-testid="caveats">
      {caveats.map(([icon, text]) => (
        <li key={icon}>
          <Icon name={icon} size={16} />
          {text}
        </li>
      ))}
    </ul>
  );
});
