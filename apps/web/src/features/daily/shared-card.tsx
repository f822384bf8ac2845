import type { Day } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { isRefused, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { HoleScore } from '@/features/leaderboards/hole-cells';
import { useShownName } from '@/features/players/player-name';
import { isolate } from '@/ui/isolate';
import { Sentence } from '@/ui/sentence';

import { CardTable } from './card-table';
import styles from './round-page.module.css';
import { RoundSummary } from './round-summary';

const REFRESH_MS = 30_000;

/** The scorecard of the player whose link was followed. */
export function SharedCard({ day, playerId }: { day: Day; playerId: string }): ReactNode {
  const t = useTranslations('daily.shared');
  const shown = useShownName();
  const query = useQuery('daily.card', { day, playerId }, { everyMs: REFRESH_MS });
  const card = query.data;
  if (isRefused(query.problem)) return <p className={styles.lead}>{t('gone')}</p>;
  if (!card) return <QueryNote {...query} />;

  return (
    <section className={styles.shared}>
      <h2 className={styles.whose}>
        <Sentence>{t('title', { name: isolate(shown(card.name)) })}</Sentence>
      </h2>
      {card.placing ? <RoundSummary {...card} /> : <p className={styles.lead}>{t('empty')}</p>}
      <div className="paper">
        <CardTable holes={card.holes} whose={t('score')} testId="shared-card">
          {card.holes.map(({ level, score, perfect }) => (
            <HoleScore
              key={level}
              result={score === null ? null : { score, replayId: null }}
              perfect={perfect}
            />
          ))}
        </CardTable>
      </div>
    </section>
  );
}
