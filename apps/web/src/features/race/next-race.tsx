import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, startTransition, useOptimistic } from 'react';

import { Button } from '@/ui/button';

import { type Choices, RaceSettings, RaceSummary } from './race-settings';
import type { RoomProps } from './room-props';
import styles from './room.module.css';

/** The next race's level and cap: the host's to change, everyone's to see. */
export function NextRaceSettings({ room, playerId, session }: RoomProps): ReactNode {
  const [choices, show] = useOptimistic<Choices, Partial<Choices>>(room, (shown, changes) => ({
    ...shown,
    ...changes,
  }));
  const change = (changes: Partial<Choices>): void =>
    startTransition(async () => {
      show(changes);
      await session.configure(changes);
    });
  return room.hostId === playerId ? (
    <RaceSettings level={choices.level} capSeconds={choices.capSeconds} onChange={change} />
  ) : (
    <RaceSummary level={room.level} capSeconds={room.capSeconds} />
  );
}

/** The one thing to do before a race: the host starts it, and the others say that they are ready. */
export function NextRaceBar({ room, playerId, session, trouble }: RoomProps): ReactNode {
  const t = useTranslations('race');
  const router = useRouter();
  const own = room.members.find((member) => member.playerId === playerId);
  const again = room.phase === 'finished';

  const main = !own ? (
    <Button look="primary" big onClick={() => void session.join()}>
      {t('joinRoom')}
    </Button>
  ) : room.hostId === playerId ? (
    <Button
      look="primary"
      big
      icon={again ? 'again' : 'flag'}
      data-testid="start-race"
      onClick={() => void session.start()}
    >
      {t(again ? 'rematch' : 'start')}
    </Button>
  ) : (
    <Button
      look={own.ready ? 'plain' : 'primary'}
      big
      icon={again && !own.ready ? 'again' : 'check'}
      data-testid="ready"
      onClick={() => void session.ready(!own.ready)}
    >
      {t(own.ready ? 'unready' : again ? 'rematch' : 'ready')}
    </Button>
  );

  return (
    <div className={styles.bar}>
      <p role="status" className={trouble ? styles.trouble : styles.aside}>
        {trouble ?? t(own?.ready ? 'waitingForHost' : 'undoNote')}
      </p>
      <Button big onClick={() => void session.leave().then(() => router.push('/race'))}>
        {t('leave')}
      </Button>
      {main}
    </div>
  );
}
