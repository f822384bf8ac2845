import type { RaceSettings } from '@under-par/protocol';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, startTransition, useOptimistic } from 'react';

import { api } from '@/api/client';
import { useProblemWords } from '@/api/problem';
import { Button } from '@/ui/button';

import { heldUpBy } from './absence';
import { SettingsChooser, SettingsSummary } from './race-settings';
import type { RoomProps } from './room-props';
import styles from './room.module.css';

/** The next race's settings: the host's to change, everyone's to see. */
export function NextRaceSettings({ room, playerId, session }: RoomProps): ReactNode {
  const [settings, show] = useOptimistic<RaceSettings, Partial<RaceSettings>>(
    room,
    (shown, changes) => ({ ...shown, ...changes }),
  );
  const change = (changes: Partial<RaceSettings>): void =>
    startTransition(async () => {
      show(changes);
      await session.command((at) => api.room.configure.mutate({ ...at, ...changes }));
    });
  return room.hostId === playerId && room.role === 'member' ? (
    <SettingsChooser settings={settings} onChange={change} />
  ) : (
    <div className={styles.part}>
      <SettingsSummary {...room} />
    </div>
  );
}

/** Why the player has no seat in the next race, unless they chose so. */
export function useSeatNote({ room, playerId }: RoomProps): string | undefined {
  const t = useTranslations('room');
  const wordsFor = useProblemWords();
  const own = room.members.find((member) => member.playerId === playerId);
  if (room.role === 'removed') return wordsFor('removed');
  const waits = own && !own.seated && !own.spectating;
  return waits ? `${wordsFor('room-full')} ${t('nextFreeSeat')}` : undefined;
}

/** What there is to do before a race: say that you are ready, or as host, start it. */
export function NextRaceBar(props: RoomProps): ReactNode {
  const { room, playerId, session, trouble } = props;
  const t = useTranslations('room');
  const router = useRouter();
  const seatNote = useSeatNote(props);
  const own = room.members.find((member) => member.playerId === playerId);
  const hosts = own !== undefined && room.hostId === playerId;
  const again = room.race?.tonight === true;
  const marks = own?.seated === true && (again || !hosts);
  const awaited = room.members.filter((one) => one.seated && one.online && !one.ready).length;

  async function leave(): Promise<void> {
    await session.command((at) => api.room.leave.mutate({ ...at, stayMember: true }));
    router.push('/race');
  }

  function note(): string {
    if (own?.ready) return again ? t('waitingFor', { count: awaited }) : t('waitingForHost');
    if (heldUpBy(room, playerId) === 'rematch') return t('awaited');
    return again ? t('rematchNote') : t('undoNote');
  }

  return (
    <div className={styles.bar}>
      <p role="status" className={trouble ? styles.trouble : styles.aside}>
        {trouble ?? seatNote ?? note()}
      </p>
      <Button big onClick={() => void leave()}>
        {t('leave')}
      </Button>
      {room.role === 'visitor' && (
        <Button look="primary" big onClick={() => void session.join()}>
          {t('joinRoom')}
        </Button>
      )}
      {hosts && (
        <Button
          look={marks ? 'plain' : 'primary'}
          big
          icon={marks ? undefined : 'flag'}
          data-testid="start-race"
          onClick={() => void session.command((at) => api.room.start.mutate(at))}
        >
          {t(marks ? 'startNow' : 'start')}
        </Button>
      )}
      {marks && (
        <Button
          look={own.ready ? 'plain' : 'primary'}
          big
          icon={hosts || own.ready ? undefined : again ? 'again' : 'check'}
          data-testid="ready"
          onClick={() =>
            void session.command((at) => api.room.ready.mutate({ ...at, ready: !own.ready }))
          }
        >
          {t(own.ready ? 'unready' : !again ? 'ready' : room.nextLeg > 1 ? 'nextRace' : 'rematch')}
        </Button>
      )}
    </div>
  );
}
