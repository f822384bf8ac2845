import { formatScore } from '@under-par/engine';
import type { TournamentPage, TournamentRow, TournamentView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { SKIP, useQuery } from '@/api/query';
import { Note } from '@/features/leaderboards/board-parts';
import { Paged, usePaging } from '@/features/leaderboards/paged';
import { RankTable } from '@/features/leaderboards/rank-table';

import { CardDialog } from './card';
import { usePoints } from './words';

/** Only the first page is sent as it changes. */
const LATER_PAGE_MS = 10_000;

export function Standings(props: {
  tournament: TournamentView;
  onChange: () => unknown;
}): ReactNode {
  const { tournament, onChange } = props;
  const t = useTranslations('tournament.board');
  const pointsOf = usePoints();
  const [chosen, choose] = useState<Pick<TournamentRow, 'playerId' | 'name'>>();
  const paging = usePaging(tournament.id);
  const cursor = paging.cursors.at(-1);
  const later = useQuery('tournament.page', cursor ? { id: tournament.id, cursor } : SKIP, {
    everyMs: LATER_PAGE_MS,
  });
  return (
    <>
      <h2 className="spoken">{t('title')}</h2>
      <Paged<TournamentPage>
        query={cursor ? later : { data: tournament, problem: undefined }}
        {...paging}
      >
        {(page) => (
          <RankTable<TournamentRow>
            page={page}
            empty={t('empty')}
            onChoose={choose}
            columns={[
              { name: t('holes'), cell: (row) => row.played },
              {
                name: t('strokes'),
                cell: (row) => (row.played > 0 ? formatScore(row.strokes) : '–'),
                isMinor: true,
              },
              { name: t('points'), cell: (row) => pointsOf(row.points), decides: true },
            ]}
          />
        )}
      </Paged>
      <Note>{t('rule')}</Note>
      {chosen && (
        <CardDialog {...{ tournament, onChange }} {...chosen} onClose={() => choose(undefined)} />
      )}
    </>
  );
}
