import { formatScore, PAR } from '@under-par/engine';
import type { Day, Placing } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { isRefused, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { HoleScore } from '@/features/leaderboards/hole-cells';
import { usePlacingWords } from '@/features/leaderboards/use-leaderboard';
import { useShownName } from '@/features/players/player-name';
import { Circled } from '@/ui/circled';
import { isolate } from '@/ui/isolate';
import { Sentence } from '@/ui/sentence';

import { type Scored, totalsOf } from './round';
import { CardTable } from './round-card';
import roundPageStyles from './round-page.module.css';
import styles from './round-summary.module.css';

interface Props {
  readonly holes: readonly Scored[];
  readonly placing: Placing | null;
  readonly streak: number;
}

/** A scorecard's total, place and streak. */
export function RoundSummary({ holes: scores, placing, streak }: Props): ReactNode {
  const t = useTranslations();
  const placingWords = usePlacingWords();
  const { holes, score, perfect } = totalsOf(scores);
  return (
    <div className={styles.summary} data-testid="round-summary">
      <Circled twice={score === perfect}>{formatScore(score)}</Circled>
      <p>
        <b className="display">
          {t(score > PAR ? 'score.overPar' : 'score.underPar', { strokes: Math.abs(score) })}
        </b>{' '}
        <span>{t('daily.through', { holes, off: score - perfect })}</span>{' '}
        <span className="soft">
          {placing && placingWords(placing)}
          {streak > 0 && ` · ${t('daily.streak', { days: streak })}`}
        </span>
      </p>
    </div>
  );
}

const REFRESH_MS = 30_000;

/** The scorecard of the player whose link was followed. */
export function SharedCard({ day, playerId }: { day: Day; playerId: string }): ReactNode {
  const t = useTranslations('daily.shared');
  const shown = useShownName();
  const query = useQuery('daily.card', { day, playerId }, { everyMs: REFRESH_MS });
  const card = query.data;
  if (isRefused(query.problem)) return <p className={roundPageStyles.lead}>{t('gone')}</p>;
  if (!card) return <QueryNote {...query} />;

  return (
    <section className={roundPageStyles.shared}>
      <h2 className={roundPageStyles.whose}>
        <Sentence>{t('title', { name: isolate(shown(card.name)) })}</Sentence>
      </h2>
      {card.placing ? (
        <RoundSummary {...card} />
      ) : (
        <p className={roundPageStyles.lead}>{t('empty')}</p>
      )}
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
