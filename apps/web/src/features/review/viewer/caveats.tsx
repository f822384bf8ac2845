import { movesWithForesight, wasHelped } from '@under-par/engine/replay';
import { isSelfReported } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { memo, useMemo } from 'react';

import { useStore } from '@/state/store';
import { Icon } from '@/ui/icon';

import type { Subject } from '../subject';
import styles from './caveats.module.css';
import type { ReviewSession } from './session';

/** Notes any advantage that the player had, such as hints or knowing the stock. */
export const Caveats = memo(function Caveats(props: { session: ReviewSession; subject: Subject }) {
  const { session, subject } = props;
  const { replay, playback } = session;
  const t = useTranslations('review.caveats');
  const { view } = useStore(playback.store);
  const { best } = playback.tracks;
  const count = movesWithForesight(best);
  const isHelped = useMemo(() => wasHelped(replay), [replay]);
  const { helpedAt = Infinity } = replay;
  const showsLaterHelp = view === 'whole' && !isHelped && helpedAt < replay.actions.length;
  const isShared = subject.from === 'server' && isSelfReported(subject.view.contest);
  const caveats = [
    count > 0 && (['hidden', t('foresight', { count, moves: best.actions.length, view })] as const),
    isHelped && (['hint', t('helped')] as const),
    showsLaterHelp && (['hint', t('helpedLater', { number: helpedAt + 1 })] as const),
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
