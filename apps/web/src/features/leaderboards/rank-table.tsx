import { formatPlace, type Place } from '@under-par/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PlayerName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';
import card from '@/ui/scorecard.module.css';

import styles from './leaderboard-table.module.css';

interface Ranked extends Place {
  readonly playerId: string;
  readonly name: string;
  /** Where someone can be listed before they have a result. They then show no place. */
  readonly played?: number;
}

export interface Column<Row> {
  readonly name: string;
  readonly cell: (row: Row) => ReactNode;
  /** It is what the rows are ranked by. */
  readonly decides?: boolean;
  /** It is left out where the table is narrow. */
  readonly isMinor?: boolean;
}

interface Props<Row> {
  readonly page: { readonly rows: readonly Row[]; readonly me: Row | null };
  readonly columns: readonly Column<Row>[];
  /** What to say in place of a table with no row. */
  readonly empty: string;
  /** Takes the place of the link from a name to its profile. */
  readonly onChoose?: ((row: Ranked) => void) | undefined;
}

/** Places, names and a few figures. The player's own row is pinned beneath, if it is not among them. */
export function RankTable<Row extends Ranked>(props: Props<Row>): ReactNode {
  const { page, columns, empty, onChoose } = props;
  const { rows, pinned } = withOwnRow(page);
  if (rows.length === 0) return <p className={styles.empty}>{empty}</p>;
  const lookOf = ({ decides, isMinor }: Column<Row>): string =>
    clsx(decides ? [card.total, styles.score] : isMinor ? styles.wide : styles.figure);
  return (
    <div className={card.fitted}>
      <table className={clsx(card.scorecard, styles.leaderboard)} data-testid="ranks">
        <thead className="band">
          <tr>
            <RankHeads />
            {columns.map((column) => (
              <th key={column.name} scope="col" className={lookOf(column)}>
                {column.name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <RankRow key={row.playerId} {...{ row, rows, pinned, onChoose }} me={page.me}>
              {columns.map((column) => (
                <td key={column.name} className={lookOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </RankRow>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The headings of the two cells with which a `RankRow` begins. */
export function RankHeads(): ReactNode {
  const t = useTranslations('leaderboard.column');
  return (
    <>
      <th scope="col" className={styles.place}>
        {t('place')}
      </th>
      <th scope="col" className={styles.player}>
        {t('player')}
      </th>
    </>
  );
}

export function withOwnRow<Row extends Ranked>({
  rows,
  me,
}: Props<Row>['page']): { rows: readonly Row[]; pinned: Row | undefined } {
  const pinned = me && !rows.some((row) => row.playerId === me.playerId) ? me : undefined;
  return { rows: pinned ? [...rows, pinned] : rows, pinned };
}

interface RowProps extends Pick<Props<Ranked>, 'onChoose'> {
  readonly row: Ranked;
  /** All that are shown, among which another may have the same name. */
  readonly rows: readonly Ranked[];
  readonly pinned: Ranked | undefined;
  readonly me: Ranked | null;
  /** The cells after the name. */
  readonly children: ReactNode;
}

export function RankRow({ row, rows, pinned, me, onChoose, children }: RowProps): ReactNode {
  const tie = useTranslations('common')('tie');
  const own = row.playerId === me?.playerId;
  const name = <PlayerName name={row.name} own={own} tag={tagsAmong(rows)(row)} />;
  return (
    <tr className={clsx(own && styles.own, row === pinned && styles.pinned)}>
      <td className={styles.place}>{row.played === 0 ? '–' : formatPlace(row, tie)}</td>
      <th scope="row" className={styles.player}>
        {onChoose ? (
          <button type="button" onClick={() => onChoose(row)}>
            {name}
          </button>
        ) : (
          <Link href={`/players/${row.playerId}`} prefetch={false}>
            {name}
          </Link>
        )}
      </th>
      {children}
    </tr>
  );
}
