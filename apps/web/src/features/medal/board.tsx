import { formatScore } from '@under-par/engine';
import type { MedalBoard, MedalBoardInput, MedalRow } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { BoardPanel, ReplayLink } from '@/features/leaderboards/leaderboard-table';
import { type Column, RankTable } from '@/features/leaderboards/rank-table';

import { medalBoardHref, useHundredths } from './medal';

const SHORT_ROWS = 5;

interface Props {
  readonly board: MedalBoard;
  readonly isWeek: boolean;
  /** A short table has only what decides the places. */
  readonly isShort?: boolean;
}

export function MedalTable({ board, isWeek, isShort = false }: Props): ReactNode {
  const t = useTranslations();
  const hundredths = useHundredths();
  const all: (Column<MedalRow> | false)[] = [
    isWeek && { name: t('medal.column.medals'), cell: (row) => row.medals },
    !isShort && {
      name: t('leaderboard.column.score'),
      cell: (row) => formatScore(row.score),
      isMinor: isWeek,
    },
    !isShort && {
      name: t('medal.column.luck'),
      cell: (row) => hundredths(row.luck, 'signed'),
      isMinor: isWeek,
    },
    { name: t('medal.column.lost'), cell: (row) => hundredths(row.lost), decides: true },
    !isShort &&
      !isWeek && {
        name: t('leaderboard.column.replay'),
        cell: (row) => <ReplayLink {...row} closed={t('medal.replayClosed')} />,
        isMinor: true,
      },
  ];
  return (
    <RankTable
      page={board}
      columns={all.filter((column) => column !== false)}
      empty={t(board.final ? 'leaderboard.stayedEmpty' : 'leaderboard.empty')}
    />
  );
}

/** The top of a Medal's leaderboard and the player's own row, with the way to the rest. */
export function ShortMedalBoard(props: { title: string; choice: MedalBoardInput }): ReactNode {
  const { title, choice } = props;
  const board = useQuery('medal.leaderboard', { ...choice, limit: SHORT_ROWS });
  return (
    <BoardPanel title={title} href={medalBoardHref(choice)}>
      {board.data && <MedalTable board={board.data} isWeek={choice.kind === 'week'} isShort />}
      <QueryNote {...board} />
    </BoardPanel>
  );
}
