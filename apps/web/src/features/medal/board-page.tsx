'use client';

import { type MedalBoardInput, mondayOf } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { isRefused, SKIP, useQuery } from '@/api/query';
import { StaleNote } from '@/api/query-note';
import { useExpectedText } from '@/features/coach/figures';
import { useRound } from '@/features/daily/use-round';
import { ContestTabs, NoBoard, Note, Picker, Steps } from '@/features/leaderboards/board-parts';
import { Paged, usePaging } from '@/features/leaderboards/paged';
import { textIn } from '@/features/leaderboards/use-leaderboard';
import { PageFrame } from '@/features/shell/page-frame';
import { Meaning } from '@/features/welcome/meaning';
import { useAddress } from '@/state/address';
import { useDayName } from '@/ui/days';
import { Stacks } from '@/ui/panel';
import { Segments } from '@/ui/segments';

import { MedalTable } from './board';
import { medalBoardHref } from './medal';
import { MedalCard } from './medal-card';

const REFRESH_MS = 15_000;

export function MedalBoardPage(): ReactNode {
  const t = useTranslations();
  const nameOf = useDayName();
  const expectedText = useExpectedText();
  const [search, goTo] = useAddress();
  const kind = search.get('kind') === 'week' ? 'week' : 'day';
  const asked = { kind, day: textIn(search, 'day'), room: textIn(search, 'room') } as const;
  const paging = usePaging(medalBoardHref(asked));
  // The round says which day it is, and how far back the days go.
  const { data: round, problem } = useRound(asked.day);
  const input = round ? { ...asked, day: round.day, cursor: paging.cursors.at(-1) } : SKIP;
  const board = useQuery('medal.leaderboard', input, { everyMs: REFRESH_MS });
  const refusal = [problem, board.problem].find(isRefused);
  if (refusal) return <NoBoard problem={refusal} />;

  const isWeek = kind === 'week';
  const expected = isWeek ? null : (board.data?.expected ?? null);
  const change = (changes: MedalBoardInput): void => goTo(medalBoardHref({ ...asked, ...changes }));
  function title(): string {
    if (!round) return t('medal.name');
    const monday = nameOf(mondayOf(round.day), 'short');
    return isWeek ? t('leaderboard.title.week', { monday }) : nameOf(round.day, 'long');
  }

  return (
    <PageFrame
      wide
      kicker={t('leaderboard.kicker', { count: board.data?.players ?? 0 })}
      title={title()}
      controls={
        round && (
          <Steps {...{ round, isWeek }} hrefOf={(day) => medalBoardHref({ ...asked, day })} />
        )
      }
    >
      <ContestTabs current="medal" />
      <Meaning of="strokesLost" />
      <Picker room={asked.room} onRoom={(room) => change({ room })}>
        <Segments
          label={t('leaderboard.pick.label')}
          options={['day', 'week'] as const}
          value={kind}
          nameOf={(option) => t(`leaderboard.pick.kind.${option}`)}
          onChange={(option) => change({ kind: option })}
        />
      </Picker>
      <Stacks
        main={
          <>
            <Paged query={round ? board : { data: undefined, problem }} {...paging}>
              {(page) => <MedalTable board={page} isWeek={isWeek} />}
            </Paged>
            <Note>
              {expected !== null && `${t('medal.expected', { expected: expectedText(expected) })} `}
              {t(`medal.order.${kind}`)}
            </Note>
          </>
        }
        side={round && <MedalCard round={round} />}
      />
      <StaleNote {...board} />
    </PageFrame>
  );
}
