import { addDays, type RoundView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { refetch, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { Meaning } from '@/features/welcome/meaning';
import { ButtonLink } from '@/ui/button';
import { Panel } from '@/ui/panel';

import { hasTable, medalHref, VERDICT_POLL_MS } from './medal';
import styles from './medal.module.css';
import { Outcome } from './outcome';

/** A day's Medal away from its table: the way to it, or how it went. */
export function MedalCard({ round }: { round: RoundView }): ReactNode {
  const { day, today, closesInMs } = round;
  const t = useTranslations('medal');
  const [isJudging, setJudging] = useState(false);
  const query = useQuery(
    'medal.get',
    { day },
    {
      // The round turns over when the Medal does: at midnight, and at the close.
      scope: [today, closesInMs === null],
      everyMs: isJudging ? VERDICT_POLL_MS : 0,
      onAnswer({ entry }) {
        if (isJudging && entry?.result) void refetch('medal.leaderboard');
        setJudging(entry?.state === 'judging');
      },
    },
  );
  const medal = query.data;
  const entry = medal?.entry;
  const isOver = entry?.state === 'judging' || entry?.state === 'judged';
  const corner = medal && <span className="label">{t('players', { count: medal.players })}</span>;
  return (
    <Panel title={t('name')} corner={corner}>
      {isOver ? (
        <Outcome day={day} score={entry.score} entry={entry} />
      ) : (
        <>
          <p>{t(!medal || hasTable(medal) ? 'lead' : 'missed')}</p>
          {medal && <Meaning of="strokesLost" />}
        </>
      )}
      {medal && !isOver && hasTable(medal) && (
        <ButtonLink href={medalHref(day)} big look="primary" icon="star">
          {t(entry ? 'resume' : 'play')}
        </ButtonLink>
      )}
      {medal?.late && day === medal.today && (
        <>
          <p className={styles.note}>{t('late')}</p>
          <ButtonLink href={medalHref(addDays(day, -1))}>{t('finishLate')}</ButtonLink>
        </>
      )}
      <QueryNote {...query} />
    </Panel>
  );
}
