import { formatScore } from '@under-par/engine';
import { type Exit, FORMAT_RULES, type RoomView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';

import { ButtonLink } from '@/ui/button';
import { Panel } from '@/ui/panel';
import { Sentence } from '@/ui/sentence';

import { Invite } from './invite';
import matchCardStyles from './match-card.module.css';
import { Members } from './members';
import { RacerName, useNamesIn } from './names';
import { NextRaceBar, NextRaceSettings } from './next-race';
import { OwnResult, Places, usePlaceName } from './places';
import styles from './results.module.css';
import type { RoomProps } from './room-session';
import layout from './room.module.css';

/** A finished race's places, the match and the evening so far, and the way to the next race. */
export function Results(props: RoomProps): ReactNode {
  const { room, playerId } = props;
  const t = useTranslations('room.results');
  const places = {
    rows: room.seats.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)),
    format: (room.race ?? room).format,
    perfect: room.race?.perfect ?? null,
    playerId,
  };
  return (
    <div className={layout.panels}>
      <div className={layout.stack}>
        <div className="paper">
          <OwnResult {...places} score={room.attempt?.score} />
          <Ending room={room} playerId={playerId} />
          <Places {...places} />
          <div className={styles.story}>
            <ButtonLink href={`/replays/race/${room.raceId ?? ''}`} icon="chart">
              {t('story')}
            </ButtonLink>
          </div>
        </div>
        <MatchCard {...props} />
        <Tally {...props} />
      </div>
      <div className={layout.stack}>
        <Members {...props} />
        <div className="paper">
          <NextRaceSettings {...props} />
          <Invite {...props} />
        </div>
      </div>
      <NextRaceBar {...props} />
    </div>
  );
}

const EXITS: readonly Exit[] = ['idle', 'absent', 'ended', 'left', 'removed'];

/** Why a race ended when it did, and why anyone's attempt was ended for them. */
function Ending({ room, playerId }: { room: RoomView; playerId: string }): ReactNode {
  const t = useTranslations('room');
  const namesIn = useNamesIn();
  const { seats, race } = room;
  const ownExit = seats.find((seat) => seat.playerId === playerId)?.exit;
  const others = EXITS.map((exit) => {
    const some = seats.filter((seat) => seat.exit === exit && seat.playerId !== playerId);
    return (
      some.length > 0 && t(`exit.${exit}`, { names: namesIn(seats, some), count: some.length })
    );
  });
  const sentences = [
    ownExit && t(`ownExit.${ownExit}`),
    ...others,
    race?.endedBy && t(`endedBy.${race.endedBy}`),
  ];
  const text = sentences.filter(Boolean).join(' ');
  return (
    text && (
      <p className={styles.ending} data-testid="ending">
        <Sentence>{text}</Sentence>
      </p>
    )
  );
}

/** The running scorecard of a match of several races. */
export function MatchCard({ room, playerId }: RoomProps): ReactNode {
  const t = useTranslations('room');
  const placeName = usePlaceName();
  const { race, scorecard } = room;
  const played = scorecard[0]?.marks.length ?? 0;
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => showLeg(scroller.current, played), [played]);
  if (!race || race.matchLength === 1 || scorecard.length === 0) return null;
  const legs = Array.from({ length: race.matchLength }, (_, index) => index);
  const write = FORMAT_RULES[race.format].matchCounts === 'best' ? formatScore : String;
  return (
    <Panel flush title={t('scorecard.title')}>
      {/* Nine races are wider than a phone, so a keyboard must be able to scroll it. */}
      <div
        ref={scroller}
        className={matchCardStyles.scroller}
        tabIndex={0}
        role="group"
        aria-label={t('scorecard.title')}
      >
        <table className={matchCardStyles.table} data-testid="scorecard">
          <thead className="band">
            <tr>
              <th scope="col" className="label">
                {t('results.columns.racer')}
              </th>
              {legs.map((leg) => (
                <th key={leg} scope="col">
                  {leg + 1}
                </th>
              ))}
              <th scope="col" className={clsx('label', matchCardStyles.total)}>
                {t('scorecard.total')}
              </th>
            </tr>
          </thead>
          <tbody>
            {scorecard.map((row) => (
              <tr
                key={row.playerId}
                className={clsx(row.playerId === playerId && matchCardStyles.own)}
              >
                <th scope="row">
                  <span className={matchCardStyles.who}>
                    <span className={matchCardStyles.place}>{placeName(row, scorecard)}</span>
                    <RacerName racer={row} among={scorecard} playerId={undefined} />
                  </span>
                </th>
                {legs.map((leg) => {
                  const mark = row.marks[leg];
                  return (
                    <td key={leg}>{mark === null ? '–' : mark !== undefined && write(mark)}</td>
                  );
                })}
                <td className={matchCardStyles.total}>{write(row.total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className={matchCardStyles.rule}>{t(`scorecard.rule.${race.format}`)}</p>
    </Panel>
  );
}

/** Scrolls a race's column out from under the totals, which stay at the right. */
function showLeg(scroller: HTMLElement | null, leg: number): void {
  const heads = Array.from(scroller?.querySelectorAll('thead th') ?? []);
  const [column, total] = [heads[leg], heads.at(-1)].map((head) => head?.getBoundingClientRect());
  if (column && total) scroller?.scrollBy(column.right - total.left, 0);
}

/** Who has won what this evening. */
function Tally({ room, playerId }: RoomProps): ReactNode {
  const t = useTranslations('room');
  const { tally } = room;
  if (tally.every(({ races }) => races < 2)) return null;
  return (
    <Panel flush title={t('tally.title')}>
      <table className={matchCardStyles.table} data-testid="tally">
        <thead className="band">
          <tr>
            {[t('results.columns.racer'), t('tally.races'), t('tally.wins')].map((name) => (
              <th key={name} scope="col" className="label">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tally.map((row) => (
            <tr
              key={row.playerId}
              className={clsx(row.playerId === playerId && matchCardStyles.own)}
            >
              <th scope="row">
                <RacerName racer={row} among={tally} playerId={playerId} />
              </th>
              <td>{row.races}</td>
              <td className={matchCardStyles.total}>{row.wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
