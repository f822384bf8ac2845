import { formatScore } from '@under-par/engine';
import { FORMAT_RULES } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';

import { Panel } from '@/ui/panel';

import styles from './match-card.module.css';
import { usePlaceName } from './places';
import { RacerName } from './racer-name';
import type { RoomProps } from './room-session';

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
        className={styles.scroller}
        tabIndex={0}
        role="group"
        aria-label={t('scorecard.title')}
      >
        <table className={styles.table} data-testid="scorecard">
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
              <th scope="col" className={clsx('label', styles.total)}>
                {t('scorecard.total')}
              </th>
            </tr>
          </thead>
          <tbody>
            {scorecard.map((row) => (
              <tr key={row.playerId} className={clsx(row.playerId === playerId && styles.own)}>
                <th scope="row">
                  <span className={styles.who}>
                    <span className={styles.place}>{placeName(row, scorecard)}</span>
                    <RacerName racer={row} among={scorecard} playerId={undefined} />
                  </span>
                </th>
                {legs.map((leg) => {
                  const mark = row.marks[leg];
                  return (
                    <td key={leg}>{mark === null ? '–' : mark !== undefined && write(mark)}</td>
                  );
                })}
                <td className={styles.total}>{write(row.total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className={styles.rule}>{t(`scorecard.rule.${race.format}`)}</p>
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
export function Tally({ room, playerId }: RoomProps): ReactNode {
  const t = useTranslations('room');
  const { tally } = room;
  if (tally.every(({ races }) => races < 2)) return null;
  return (
    <Panel flush title={t('tally.title')}>
      <table className={styles.table} data-testid="tally">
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
            <tr key={row.playerId} className={clsx(row.playerId === playerId && styles.own)}>
              <th scope="row">
                <RacerName racer={row} among={tally} playerId={playerId} />
              </th>
              <td>{row.races}</td>
              <td className={styles.total}>{row.wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
