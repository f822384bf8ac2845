import type { RaceSettings } from '@under-par/protocol';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, startTransition, useOptimistic, useState } from 'react';

import { api } from '@/api/client';
import { TimeLeft } from '@/features/reminders/banner';
import { Button } from '@/ui/button';
import { Sentence } from '@/ui/sentence';

import { Confirm } from './confirm';
import { SettingsChooser, SettingsSummary } from './race-settings';
import type { RoomProps } from './room-session';
import { forfeitOnLeaving, isMatchAbandoned } from './room-view';
import styles from './room.module.css';
import { useNextRaceNote, useSeatNote } from './waiting';

/** The next race's settings: the host's to change, everyone's to see. */
export function NextRaceSettings({ room, playerId, session }: RoomProps): ReactNode {
  const t = useTranslations('room.newMatch');
  const [asked, ask] = useState<Partial<RaceSettings>>();
  const [settings, show] = useOptimistic<RaceSettings, Partial<RaceSettings>>(
    room,
    (shown, changes) => ({ ...shown, ...changes }),
  );
  const change = (changes: Partial<RaceSettings>): void =>
    startTransition(async () => {
      show(changes);
      await session.command((at) => api.room.configure.mutate({ ...at, ...changes }));
    });
  const choose = (changes: Partial<RaceSettings>): void => {
    const endsMatch = room.nextLeg > 1 && ('format' in changes || 'matchLength' in changes);
    (endsMatch ? ask : change)(changes);
  };
  const played = { leg: room.race?.leg ?? 0, legs: room.race?.matchLength ?? 0 };
  return (
    <>
      {room.hostId === playerId && room.role === 'member' ? (
        <SettingsChooser settings={settings} onChange={choose} />
      ) : (
        <div className={styles.part}>
          <SettingsSummary {...room} />
        </div>
      )}
      {asked && (
        <Confirm
          title={t('title')}
          note={t('note', played)}
          action={t('action')}
          cancel={t('cancel')}
          onConfirm={() => change(asked)}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}

/** What there is to do before a race: say that you are ready, or as host, start it. */
export function NextRaceBar(props: RoomProps): ReactNode {
  const { room, playerId, receivedAt, session, problemText } = props;
  const t = useTranslations('room');
  const seatNote = useSeatNote(props);
  const note = useNextRaceNote(props);
  const own = room.members.find((member) => member.playerId === playerId);
  const hosts = own !== undefined && room.hostId === playerId;
  const again = room.race?.tonight === true;
  const marks = own?.seated === true && (again || !hosts);

  return (
    <div className={styles.bar}>
      <p role="status" className={problemText ? styles.problem : styles.aside}>
        {isMatchAbandoned(room) && <b>{t('newMatch.done')} </b>}
        <Sentence>{problemText ?? seatNote ?? note}</Sentence>{' '}
        {!problemText && !seatNote && room.waitEndsInMs !== null && (
          <TimeLeft endsAt={receivedAt + room.waitEndsInMs} />
        )}
      </p>
      <LeaveButton {...props} />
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

/** Gives up the player's seat, after asking if a race or a match goes with it. */
export function LeaveButton({ room, playerId, session }: RoomProps): ReactNode {
  const t = useTranslations('room');
  const router = useRouter();
  const [asking, setAsking] = useState(false);
  const forfeit = forfeitOnLeaving(room, playerId);

  async function leave(): Promise<void> {
    const left = await session.command((at) => api.room.leave.mutate({ ...at, stayMember: true }));
    if (left) router.push('/race');
  }

  return (
    <>
      <Button big onClick={() => (forfeit ? setAsking(true) : void leave())}>
        {t('leave')}
      </Button>
      {asking && forfeit && (
        <Confirm
          title={t(`leaving.${forfeit}.title`)}
          note={`${t(`leaving.${forfeit}.note`)} ${t('leaving.instead')}`}
          action={t('leave')}
          cancel={t('leaving.stay')}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
