'use client';

import { isLevel, LEVELS } from '@under-par/engine';
import {
  type BrowseInput,
  isSelfReported,
  REPLAY_LIMITS,
  type ReplayRow,
} from '@under-par/protocol';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useRef } from 'react';

import { useProblemWords } from '@/api/problem';
import { useQuery } from '@/api/query';
import { player } from '@/features/players/player';
import { PlayerName, useShownName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';
import { PageFrame } from '@/features/shell/page-frame';
import { useAddress } from '@/state/address';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { isolate } from '@/ui/isolate';
import { Stacks } from '@/ui/panel';
import { ScoreMark } from '@/ui/score-mark';
import { Segments } from '@/ui/segments';
import { Sentence } from '@/ui/sentence';
import { formatSeconds } from '@/ui/time';

import { FilePanel } from '../files/file-form';
import { Choices } from '../rail';
import { describeContest } from '../subject';
import { replayLink } from '../viewer/link';
import styles from './browse-page.module.css';

const ORDERS = ['recent', 'best'] as const;
const ANY = 'any';

/** The replays that are open to the viewer. The address holds the filter. */
export function BrowsePage(): ReactNode {
  const t = useTranslations();
  const wordsOf = useProblemWords();
  const shownName = useShownName();
  const me = useStore(player);
  const [query, goTo] = useAddress();
  const filter = parseFilter(query);
  const { order, level, playerId, page } = filter;
  const { data, problem } = useQuery('replay.browse', filter);
  const isTurning = useRef(false);

  function change(changes: Partial<BrowseInput>): void {
    goTo(browseLink({ ...filter, page: 1, ...changes }), 'pushState');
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

/** Reads the filter from a link's query. Invalid values are ignored. */
function parseFilter(query: URLSearchParams): BrowseInput {
  const level = query.get('level')?.toLowerCase() ?? '';
  const page = Number.parseInt(query.get('page') ?? '', 10);
  return {
    order: query.get('order') === 'best' ? 'best' : 'recent',
    level: isLevel(level) ? level : undefined,
    playerId: /^[\w-]{1,64}/.exec(query.get('player') ?? '')?.[0],
    page: page > 0 ? Math.min(page, REPLAY_LIMITS.pages) : 1,
  };
}

function browseLink({ order, level, playerId, page = 1 }: Partial<BrowseInput>): string {
  const query = new URLSearchParams({
    ...(order === 'best' && { order }),
    ...(level && { level }),
    ...(playerId && { player: playerId }),
    ...(page > 1 && { page: String(page) }),
  }).toString();
  return `/replays${query && '?'}${query}`;
}

/** Each row leads to its replay, and its name to that player's others. */
function ReplayList({ rows }: { rows: readonly ReplayRow[] }): ReactNode {
  const t = useTranslations();
  const dates = new Intl.DateTimeFormat(useLocale(), { dateStyle: 'medium', timeStyle: 'short' });
  const shownName = useShownName();
  const me = useStore(player);
  const tagOf = tagsAmong(rows);
  return (
    <ol data-testid="replays">
      {rows.map((row) => {
        const time = formatSeconds(row.timeMs / 1000);
        return (
          <li key={row.id} className={styles.row}>
            <ScoreMark score={row.score} perfect={row.score === row.perfect} />
            <div className={styles.words}>
              <Link href={browseLink({ playerId: row.playerId })} prefetch={false}>
                <PlayerName name={row.name} own={row.playerId === me?.id} tag={tagOf(row)} />
              </Link>
              <p>{describeContest(t, row)}</p>
              <p>
                {isSelfReported(row.contest) ? t('review.selfReported', { time }) : time} ·{' '}
                <time dateTime={row.endedAt}>{dates.format(new Date(row.endedAt))}</time>
              </p>
            </div>
            <Link href={replayLink(row.id)} prefetch={false} className={styles.watch}>
              <Icon name="play" />
              <span className="spoken">
                <Sentence>{t('review.watch', { name: isolate(shownName(row.name)) })}</Sentence>
              </span>
            </Link>
          </li>
        );
      })}
    </ol>
  );
}
