import type { ClubView } from '@under-par/protocol';
import clsx from 'clsx';
import { useRouter } from 'next/navigation';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { api, outcome } from '@/api/client';
import { useProblemWords } from '@/api/problem';
import { refetch, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { ChallengeList, NewChallengeButton } from '@/features/challenge/challenge-list';
import { Avatar, useShownName } from '@/features/players/player-name';
import { ClubTournaments } from '@/features/tournament/lists';
import { Button } from '@/ui/button';
import { FieldForm } from '@/ui/field-form';
import { isolate } from '@/ui/isolate';
import { LinkList } from '@/ui/link-list';
import { Panel, Stacks } from '@/ui/panel';

import { Confirm } from '../confirm';
import { Invite } from '../invite';
import styles from '../members.module.css';
import { nameIn, RacerName } from '../names';
import type { RoomProps } from '../room-session';
import roomStyles from '../room.module.css';

/** The lasting side of a room: its challenges, tournaments, past races, members and settings. */
export function ClubTab(props: RoomProps): ReactNode {
  const { room, receivedAt, problemText } = props;
  const { code, level, format, capSeconds, undo } = room;
  const t = useTranslations();
  const query = useQuery('club.get', { code });
  // When the room changes, the club may have changed too.
  useEffect(() => void refetch('club.get', 'club.mine'), [receivedAt]);
  const club = query.data;
  if (!club) return <QueryNote {...query} />;

  return (
    <>
      <Stacks
        even
        main={
          <>
            <Panel flush title={t('challenge.list.room')}>
              <ChallengeList challenges={club.challenges} />
              <div className={roomStyles.footing}>
                <p className="soft">{t('challenge.note')}</p>
                {room.role === 'member' && (
                  <NewChallengeButton settings={{ code, level, format, capSeconds, undo }} />
                )}
              </div>
            </Panel>
            <ClubTournaments room={room} tournaments={club.tournaments} />
            <Panel flush title={t('club.races.title')}>
              <PastRaces key={`${room.raceId ?? ''} ${room.phase}`} code={code} />
            </Panel>
          </>
        }
        side={
          <>
            <ClubMembers {...props} club={club} />
            <ClubSettings {...props} club={club} />
          </>
        }
      />
      <div className={roomStyles.alarm} role="status">
        {problemText && <p className={roomStyles.problem}>{problemText}</p>}
      </div>
    </>
  );
}

/** A later page replaces the button that asked for it, so it takes the focus. */
function focusFirstLink(page: HTMLElement | null): void {
  page?.querySelector('a')?.focus();
}

/** A room's finished races, the latest first, each leading to its story. */
function PastRaces({ code, before }: { code: string; before?: number }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const shown = useShownName();
  const [more, setMore] = useState(false);
  const query = useQuery('club.races', { code, before });
  if (!query.data) return <QueryNote {...query} />;
  const { races, next } = query.data;
  if (races.length === 0)
    return <p className={`soft ${roomStyles.footing}`}>{t('club.races.none')}</p>;

  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const items = races.map((race) => ({
    href: `/replays/race/${race.id}`,
    title: t('club.races.won', {
      count: race.winners.length,
      names: format.list(race.winners.map(({ name }) => isolate(shown(name)))),
    }),
    detail: [
      format.dateTime(new Date(race.endedAt), { day: 'numeric', month: 'short', timeZone }),
      t(`level.name.${race.level}`),
      t(`room.format.${race.format}`),
      t('club.races.racers', { count: race.racers }),
    ].join(' · '),
  }));
  return (
    <>
      <div ref={before === undefined ? undefined : focusFirstLink}>
        <LinkList items={items} />
      </div>
      {next !== null && more && <PastRaces code={code} before={next} />}
      {next !== null && !more && (
        <div className={roomStyles.footing}>
          <Button onClick={() => setMore(true)}>{t('club.races.more')}</Button>
        </div>
      )}
    </>
  );
}

/** The club's link, the owner's controls for the link and the name, and "Leave the club". */
function ClubSettings(props: RoomProps & { club: ClubView }): ReactNode {
  const { club, playerId, session } = props;
  const t = useTranslations();
  const wordsFor = useProblemWords();
  const router = useRouter();
  const [asked, ask] = useState<'renew' | 'quit'>();
  const belongs = club.members.some((member) => member.playerId === playerId);
  const owns = belongs && club.ownerId === playerId;

  async function rename(name: string): Promise<string | undefined> {
    const renamed = await outcome(api.club.rename.mutate({ code: club.code, name }));
    return renamed.ok ? undefined : wordsFor(renamed.code);
  }

  async function confirm(): Promise<void> {
    if (asked === 'renew') await session.command((at) => api.club.renew.mutate(at));
    else if (await session.command((at) => api.room.leave.mutate(at))) router.push('/race');
  }

  return (
    <div className="paper">
      {owns && (
        <div className={roomStyles.part}>
          <FieldForm
            label={t('club.name')}
            action={t('player.save')}
            defaultValue={club.name ?? ''}
            onSubmit={rename}
          />
        </div>
      )}
      <Invite {...props} />
      {belongs && (
        <div className={roomStyles.part}>
          {owns && (
            <Button icon="again" onClick={() => ask('renew')}>
              {t('club.renew.action')}
            </Button>
          )}
          <Button onClick={() => ask('quit')}>{t('club.quit.action')}</Button>
        </div>
      )}
      {asked && (
        <Confirm
          title={t(`club.${asked}.title`)}
          note={t(`club.${asked}.note`, { owner: String(owns) })}
          action={t(`club.${asked}.action`)}
          cancel={t('club.cancel')}
          onConfirm={confirm}
          onClose={() => ask(undefined)}
        />
      )}
    </div>
  );
}

/** Every member, with their wins in this room, and those who could be let back in. */
function ClubMembers(props: RoomProps & { club: ClubView }): ReactNode {
  const { club, playerId, session } = props;
  const t = useTranslations('club');
  const [doomed, doom] = useState<ClubView['members'][number]>();
  return (
    <section className="paper">
      <div className={clsx('band', styles.head)}>
        <h2 className="label">{t('members')}</h2>
        <b>{club.members.length}</b>
      </div>
      <ul className={clsx(club.ownerId === playerId && styles.managed)} data-testid="club-members">
        {club.members.map((member) => {
          const own = member.playerId === playerId;
          return (
            <li key={member.playerId} className={clsx(styles.member, own && styles.own)}>
              <Avatar name={member.name} own={own} />
              <span className={styles.who}>
                <RacerName racer={member} among={club.members} playerId={playerId} />
                {member.playerId === club.ownerId && <small>{t('owner')}</small>}
              </span>
              {club.ownerId === playerId && !own && (
                <Button look="bare" icon="x" iconOnly onClick={() => doom(member)}>
                  {t('remove.label', { name: nameIn(club.members, member) })}
                </Button>
              )}
              <span className={styles.status}>{t('wins', { count: member.wins })}</span>
            </li>
          );
        })}
      </ul>
      {club.removed.length > 0 && (
        <>
          <div className={clsx('band', styles.head)}>
            <h2 className="label">{t('removed')}</h2>
          </div>
          <ul>
            {club.removed.map((person) => (
              <li key={person.playerId} className={styles.member}>
                <span className={styles.who}>
                  <RacerName racer={person} among={club.removed} playerId={playerId} />
                </span>
                <span className={styles.status}>
                  <Button
                    look="bare"
                    onClick={() =>
                      void session.command((at) =>
                        api.room.readmit.mutate({ ...at, playerId: person.playerId }),
                      )
                    }
                  >
                    {t('readmit')}
                  </Button>
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      {doomed && (
        <Confirm
          title={t('remove.title')}
          note={t('remove.note', { name: nameIn(club.members, doomed) })}
          action={t('remove.action')}
          cancel={t('cancel')}
          onConfirm={() =>
            session.command((at) => api.club.remove.mutate({ ...at, playerId: doomed.playerId }))
          }
          onClose={() => doom(undefined)}
        />
      )}
    </section>
  );
}
