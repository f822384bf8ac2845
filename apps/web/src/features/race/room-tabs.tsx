import { COLUMN_CARDS, formatScore } from '@under-par/engine';
import { hasForfeited } from '@under-par/protocol';
import dynamic from 'next/dynamic';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { ReportButton } from '@/features/moderation/report';
import { PageFrame } from '@/features/shell/page-frame';
import { RoomTournament } from '@/features/tournament/lists';
import { Button } from '@/ui/button';
import { isolate } from '@/ui/isolate';
import { Sentence } from '@/ui/sentence';
import tabStyles from '@/ui/tabs.module.css';

import { Invite } from './invite';
import { Members } from './members';
import { useNameIn } from './names';
import { LeaveButton, NextRaceBar, NextRaceSettings } from './next-race';
import { sharesPlace } from './places';
import { timedGameOf } from './race-table';
import { MatchCard, Results } from './results';
import type { RoomProps } from './room-session';
import { isMatchAbandoned } from './room-view';
import styles from './room.module.css';
import { Lanes } from './timed/lanes';
import { useSeatNote, useWaitNote } from './waiting';
import { useOwnRooms } from './your-rooms';

const LeaderboardsTab = dynamic(() =>
  import('./club/leaderboards-tab').then((tab) => tab.LeaderboardsTab),
);
const ClubTab = dynamic(() => import('./club/club-tab').then((tab) => tab.ClubTab));

const TABS = ['race', 'boards', 'club'] as const;

/** A room for anyone who is not at the table, in three tabs: racing, leaderboards and club. */
export function RoomTabs(props: RoomProps): ReactNode {
  const { room } = props;
  const t = useTranslations();
  const [tab, setTab] = useState<(typeof TABS)[number]>('race');
  const racing = useRacingHeading(props);
  const { title, lead } =
    tab === 'race'
      ? racing
      : {
          title: room.name ? isolate(room.name) : t('club.unnamed', { code: isolate(room.code) }),
          lead: t(`club.lead.${tab}`),
        };
  const stage = stageOf(props);

  return (
    <PageFrame
      title={<Sentence>{title}</Sentence>}
      lead={lead}
      wide
      controls={
        room.name &&
        room.ownerId !== props.playerId &&
        (tab !== 'race' || stage === 'lobby') && (
          <ReportButton of={{ room: room.code, name: room.name }} />
        )
      }
    >
      <div className={tabStyles.tabs} role="group" aria-label={t('room.tabs.label')}>
        {TABS.map((one) => (
          <button key={one} type="button" aria-pressed={one === tab} onClick={() => setTab(one)}>
            {t(`room.tabs.${one}`)}{' '}
            {one === 'club' && room.hasChallenges && <WaitingChallenges {...props} />}
          </button>
        ))}
      </div>
      {tab === 'race' && <RoomTournament room={room} />}
      {tab === 'boards' && <LeaderboardsTab code={room.code} />}
      {tab === 'club' && <ClubTab {...props} />}
      {tab === 'race' && stage === 'lobby' && <Lobby {...props} />}
      {tab === 'race' && stage === 'sidelines' && <SpectatorView {...props} />}
      {tab === 'race' && stage === 'results' && <Results {...props} />}
    </PageFrame>
  );
}

/** How many challenges posted here the player has yet to begin, so that nobody misses one. */
function WaitingChallenges({ room }: RoomProps): ReactNode {
  const t = useTranslations('race.rooms');
  const count = useOwnRooms().find(({ code }) => code === room.code)?.challenges ?? 0;
  return (
    count > 0 && (
      <span className={styles.count} role="img" aria-label={t('challenges', { count })}>
        {count}
      </span>
    )
  );
}

function stageOf({ room }: RoomProps): 'lobby' | 'sidelines' | 'results' {
  // Last week's results are history, and belong to the club.
  if (!room.race?.tonight) return 'lobby';
  return room.phase === 'finished' ? 'results' : 'sidelines';
}

function useRacingHeading(props: RoomProps): { title: string; lead: string } {
  const { room, playerId } = props;
  const t = useTranslations();
  const nameIn = useNameIn();
  const { race, seats } = room;
  if (!race || stageOf(props) === 'lobby') {
    return {
      title: room.name ? isolate(room.name) : t('race.title'),
      lead: t(`room.lead.${room.format}`),
    };
  }
  if (stageOf(props) === 'sidelines') {
    const next = room.members.some((member) => member.playerId === playerId && member.seated);
    const lead = t(next ? 'room.sidelines.seatedNext' : 'room.sidelines.watching');
    return { title: t('room.sidelines.title'), lead };
  }

  const matchOver = race.matchLength > 1 && race.leg === race.matchLength;
  const rows = matchOver ? room.scorecard : seats;
  const first = rows.find((row) => row.place === 1);
  const what = matchOver ? 'match' : 'race';
  // As in the tally, a race is won only by someone who played a card and stayed.
  const isWon = seats.some(
    (seat) => seat.place === 1 && seat.best < COLUMN_CARDS && !hasForfeited(seat),
  );
  const title =
    first && sharesPlace(first, rows)
      ? t(`room.results.${what}.tie`)
      : !first || rows.length === 1 || !(matchOver || isWon)
        ? t(`room.results.${what}.over`)
        : first.playerId === playerId
          ? t(`room.results.${what}.youWin`)
          : t(`room.results.${what}.wins`, { name: nameIn(rows, first) });
  const lead = [
    race.matchLength > 1 && !isMatchAbandoned(room)
      ? t('room.legOf', { leg: race.leg, legs: race.matchLength })
      : t('room.raceNumber', { number: race.number }),
    t(`level.name.${race.level}`),
    t('room.results.perfectWas', { perfect: formatScore(race.perfect ?? 0) }),
  ];
  return { title, lead: lead.join(' · ') };
}

function Lobby(props: RoomProps): ReactNode {
  return (
    <div className={styles.panels}>
      <div className={styles.stack}>
        <div className="paper">
          <Invite {...props} />
        </div>
        <Members {...props} />
      </div>
      <div className="paper">
        <NextRaceSettings {...props} />
      </div>
      <NextRaceBar {...props} />
    </div>
  );
}

/** A race under way, for someone who is not playing in it. */
function SpectatorView(props: RoomProps): ReactNode {
  const { room, playerId, session, problemText } = props;
  const t = useTranslations('room');
  const seatNote = useSeatNote(props);
  const waitNote = useWaitNote(room);
  const isNext = room.members.some((one) => one.playerId === playerId && one.seated);
  const notes = [seatNote ?? waitNote, isNext && t('sidelines.lookAround')];
  return (
    <div className={styles.panels}>
      <div className={styles.stack}>
        <Lanes game={timedGameOf(props)} />
        <MatchCard {...props} />
      </div>
      <Members {...props} />
      <div className={styles.bar}>
        <p role="status" className={problemText ? styles.problem : styles.aside}>
          <Sentence>{problemText ?? notes.filter(Boolean).join(' ')}</Sentence>
        </p>
        <LeaveButton {...props} />
        {room.role === 'visitor' && (
          <Button look="primary" big onClick={() => void session.join()}>
            {t('joinRoom')}
          </Button>
        )}
      </div>
    </div>
  );
}
