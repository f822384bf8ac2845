'use client';

import { LEVELS } from '@under-par/engine';
import type { BrowseInput } from '@under-par/protocol';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef } from 'react';

import { useProblemWords } from '@/api/problem';
import { useQuery } from '@/api/query';
import { player } from '@/features/players/player';
import { useShownName } from '@/features/players/player-name';
import { PageFrame } from '@/features/shell/page-frame';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Stacks } from '@/ui/panel';
import { Segments } from '@/ui/segments';

import { FilePanel } from '../files/file-form';
import { Choices } from '../rail';
import styles from './browse-page.module.css';
import { browseLink, parseFilter } from './filter';
import { ReplayList } from './replay-list';

const ORDERS = ['recent', 'best'] as const;
const ANY = 'any';

/** The replays that are open to the viewer. The address holds the filter. */
export function BrowsePage(): ReactNode {
  const t = useTranslations();
  const wordsOf = useProblemWords();
  const shownName = useShownName();
  const me = useStore(player);
  const filter = parseFilter(useSearchParams());
  const { order, level, playerId, page } = filter;
  const { data, problem } = useQuery('replay.browse', filter);
  const isTurning = useRef(false);

  function change(changes: Partial<BrowseInput>): void {
    history.pushState(null, '', browseLink({ ...filter, page: 1, ...changes }));
    isTurning.current = changes.page !== undefined;
  }
  /** The buttons are below the list, and a new page is read from its top. */
  function showTurned(list: HTMLElement | null): void {
    if (!list || !isTurning.current) return;
    isTurning.current = false;
    list.scrollIntoView();
  }
  const name = playerId && data?.rows[0]?.name;
  const isNarrowed = order === 'best' || level !== undefined || playerId !== undefined;
  const whyEmpty = page > 1 ? 'pastEnd' : isNarrowed ? 'noMatch' : 'none';

  return (
    <PageFrame
      wide
      title={
        name
          ? t.rich('review.browse.of', { who: () => <bdi translate="no">{shownName(name)}</bdi> })
          : t('review.browse.title')
      }
      lead={t('review.browse.lead')}
    >
      <Stacks
        side={<FilePanel />}
        main={
          <section className="paper" aria-label={t('review.browse.title')}>
            <div className={styles.part}>
              <Segments
                label={t('review.browse.show')}
                note={
                  order === 'best'
                    ? t('review.browse.bestNote', { whose: playerId ? 'player' : 'all' })
                    : undefined
                }
                options={ORDERS}
                value={order}
                nameOf={(option) => t(`review.browse.${option}`)}
                onChange={(option) => change({ order: option })}
              />
              <Segments
                label={t('level.label')}
                options={[ANY, ...LEVELS] as const}
                value={level ?? ANY}
                nameOf={(option) =>
                  t(option === ANY ? 'review.browse.any' : `level.name.${option}`)
                }
                onChange={(option) => change({ level: option === ANY ? undefined : option })}
              />
              {(playerId ?? me) && (
                <Button onClick={() => change({ playerId: playerId ? undefined : me?.id })}>
                  {t(playerId ? 'review.browse.everyone' : 'review.browse.mine')}
                </Button>
              )}
            </div>
            {data && data.rows.length > 0 ? (
              <div key={page} ref={showTurned}>
                <ReplayList rows={data.rows} />
              </div>
            ) : (
              <p className={styles.empty} role="status">
                {problem
                  ? wordsOf(problem)
                  : t(data ? `review.browse.${whyEmpty}` : 'review.unavailable.loading')}
              </p>
            )}
            {(page > 1 || data?.more) && (
              <div className={styles.part}>
                <Choices>
                  <Button
                    icon="left"
                    disabled={page === 1}
                    onClick={() => change({ page: page - 1 })}
                  >
                    {t('review.browse.previous')}
                  </Button>
                  <Button
                    icon="right"
                    disabled={!data?.more}
                    onClick={() => change({ page: page + 1 })}
                  >
                    {t('review.browse.next')}
                  </Button>
                </Choices>
              </div>
            )}
          </section>
        }
      />
    </PageFrame>
  );
}
