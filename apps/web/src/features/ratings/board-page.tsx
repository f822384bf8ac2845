'use client';

import { RIVALS_TO_BE_LISTED } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { isRefused, SKIP, useQuery } from '@/api/query';
import { StaleNote } from '@/api/query-note';
import { ContestTabs, NoBoard, Note, Picker } from '@/features/leaderboards/board-parts';
import { Paged, usePaging } from '@/features/leaderboards/paged';
import { RankTable } from '@/features/leaderboards/rank-table';
import { boardHref, textIn } from '@/features/leaderboards/use-leaderboard';
import { player } from '@/features/players/player';
import { RaceNowButton } from '@/features/race/create-buttons';
import { PageFrame } from '@/features/shell/page-frame';
import { useAddress } from '@/state/address';
import { useStore } from '@/state/store';
import { Panel, Stacks } from '@/ui/panel';

import { RatingFigure } from './figures';
import styles from './ratings.module.css';

const hrefOf = (room?: string): string => boardHref('/leaderboard/rating', { room });

export function RatingBoardPage(): ReactNode {
  const t = useTranslations();
  const [query, goTo] = useAddress();
  const room = textIn(query, 'room');
  const paging = usePaging(hrefOf(room));
  const board = useQuery('rating.leaderboard', { room, cursor: paging.cursors.at(-1) });
  const playerId = useStore(player)?.id;
  const own = useQuery('rating.get', playerId ? { playerId } : SKIP).data;
  if (isRefused(board.problem)) return <NoBoard problem={board.problem} />;

  return (
    <PageFrame
      wide
      kicker={t('leaderboard.kicker', { count: board.data?.players ?? 0 })}
      title={t('rating.title')}
    >
      <ContestTabs current="rating" />
      <Picker room={room} onRoom={(to) => goTo(hrefOf(to))} />
      <Stacks
        main={
          <>
            <Paged query={board} {...paging}>
              {(page) => (
                <RankTable
                  page={page}
                  empty={t('rating.empty')}
                  columns={[
                    { name: t('rating.races'), cell: (row) => row.races },
                    { name: t('rating.name'), cell: (row) => row.rating, decides: true },
                  ]}
                />
              )}
            </Paged>
            <Note>{t('rating.rule', { rivals: RIVALS_TO_BE_LISTED })}</Note>
          </>
        }
        side={
          <Panel title={t('rating.yours')}>
            {own && own.races > 0 && (
              <p className={clsx('display', styles.figure)}>
                <RatingFigure {...own} />
              </p>
            )}
            <p className="soft">{t('rating.count', { races: own?.races ?? 0 })}</p>
            <RaceNowButton look="primary" />
          </Panel>
        }
      />
      <StaleNote {...board} />
    </PageFrame>
  );
}
