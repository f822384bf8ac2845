// Tournaments as other pages list them: the Race page, a club and a room.
import type { RoomView, TournamentSummary } from '@under-par/protocol';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { SKIP, useQuery } from '@/api/query';
import { useShownName } from '@/features/players/player-name';
import roomStyles from '@/features/race/room.module.css';
import { ButtonLink } from '@/ui/button';
import { isolate } from '@/ui/isolate';
import { LinkList } from '@/ui/link-list';
import { Panel } from '@/ui/panel';
import { Sentence } from '@/ui/sentence';

import styles from './tournament.module.css';
import { useLocalTime, useTournamentName } from './words';

const MOST_NAMED = 3;
/** A club's older tournaments are folded away. */
const UNFOLDED = 5;

function TournamentList({ tournaments }: { tournaments: readonly TournamentSummary[] }): ReactNode {
  const t = useTranslations('tournament');
  const format = useFormatter();
  const nameOf = useTournamentName();
  const timeOf = useLocalTime();
  const shown = useShownName();

  function stateOf({ phase, cancelled, startsAt, endsAt, champions }: TournamentSummary): string[] {
    if (cancelled) return [t('list.cancelled')];
    const when = t(`list.${phase}`, { time: timeOf(phase === 'upcoming' ? startsAt : endsAt) });
    const names = champions.slice(0, MOST_NAMED).map(({ name }) => isolate(shown(name)));
    const count = champions.length - names.length;
    const all = count > 0 ? [...names, t('list.others', { count })] : names;
    return all.length > 0 ? [t('list.won', { names: format.list(all) }), when] : [when];
  }

  const items = tournaments.map((one) => ({
    href: `/tournament/${one.id}`,
    title: nameOf(one),
    detail: [...stateOf(one), t('players', { count: one.players })].join(' · '),
    news: one.phase === 'running' && t('list.on'),
  }));
  return items.length > 0 && <LinkList items={items} />;
}

function OrganiseLink({ query = '', note }: { query?: string; note: string }): ReactNode {
  const t = useTranslations('tournament');
  return (
    <div className={roomStyles.footing}>
      <p className="soft">{note}</p>
      <ButtonLink href={`/tournament/new${query}`} icon="plus">
        {t('form.title')}
      </ButtonLink>
    </div>
  );
}

/** The weekly Open with its past winners, the player's own tournaments, and the way to a new one. */
export function TournamentsPanel(): ReactNode {
  const t = useTranslations('tournament.list');
  const { open, pastOpens = [], mine = [] } = useQuery('tournament.lists', {}).data ?? {};
  const own = mine.filter(({ id }) => id !== open?.id);
  return (
    <Panel flush title={t('title')}>
      <TournamentList tournaments={open ? [open, ...own] : own} />
      <OrganiseLink note={t('note')} />
      {pastOpens.length > 0 && (
        <>
          <h3 className={clsx('label', styles.subhead)}>{t('winners')}</h3>
          <TournamentList tournaments={pastOpens} />
        </>
      )}
    </Panel>
  );
}

/** A club's tournaments, and so its champions. */
export function ClubTournaments(props: {
  room: RoomView;
  tournaments: readonly TournamentSummary[];
}): ReactNode {
  const { room, tournaments } = props;
  const t = useTranslations('tournament.list');
  if (room.role !== 'member' && tournaments.length === 0) return null;
  return (
    <Panel flush title={t('title')}>
      <TournamentList tournaments={tournaments.slice(0, UNFOLDED)} />
      {tournaments.length > UNFOLDED && (
        <details>
          <summary className={styles.subhead}>{t('earlier')}</summary>
          <TournamentList tournaments={tournaments.slice(UNFOLDED)} />
        </details>
      )}
      {room.role === 'member' && <OrganiseLink query={`?room=${room.code}`} note={t('note')} />}
    </Panel>
  );
}

/** Points a room to its tournament, or offers one to the host of a room that is too full to seat. */
export function RoomTournament({ room }: { room: RoomView }): ReactNode {
  const t = useTranslations('tournament');
  const nameOf = useTournamentName();
  const { code, tournamentCode: scope, members, hostId, callerId } = room;
  const { data: tournament } = useQuery('club.nextTournament', scope ? { code } : SKIP, { scope });
  const notice = (text: string, href: string, label: string): ReactNode => (
    <div className={clsx('paper', styles.notice)} data-testid="room-tournament">
      <p>
        <Sentence>{text}</Sentence>
      </p>
      <ButtonLink href={href} look="primary">
        {label}
      </ButtonLink>
    </div>
  );
  const isCrowded = hostId === callerId && members.some(({ queued }) => queued !== null);
  return (
    <>
      {tournament &&
        notice(
          t('room.has', { name: nameOf(tournament) }),
          `/tournament/${tournament.id}`,
          t('room.go'),
        )}
      {isCrowded && notice(t('room.crowded'), `/tournament/new?room=${code}&live`, t('form.title'))}
    </>
  );
}
