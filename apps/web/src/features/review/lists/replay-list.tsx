import { isSelfReported, type ReplayRow } from '@under-par/protocol';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { player } from '@/features/players/player';
import { PlayerName, useShownName } from '@/features/players/player-name';
import { tagsAmong } from '@/features/players/tags';
import { useStore } from '@/state/store';
import { Icon } from '@/ui/icon';
import { isolate } from '@/ui/isolate';
import { ScoreMark } from '@/ui/score-mark';
import { Sentence } from '@/ui/sentence';
import { formatSeconds } from '@/ui/time';

import { describeContest } from '../subject';
import { replayLink } from '../viewer/link';
import { browseLink } from './filter';
import styles from './replay-list.module.css';

/** Each row leads to its replay, and its name to that player's others. */
export function ReplayList({ rows }: { rows: readonly ReplayRow[] }): ReactNode {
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
