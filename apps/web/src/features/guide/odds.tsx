import { formatScore, PAR, type Rules, RULES } from '@under-par/engine';
import type { Survey } from '@under-par/solver';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { ButtonLink } from '@/ui/button';

import styles from './odds.module.css';
import { PUBLISHED, SURVEY_COMMAND, surveyOf } from './surveys';

/** The charts cover scores within this distance of par. The end bars include all beyond. */
const MAX_SCORE = 10;
const SCORES = Array.from({ length: 2 * MAX_SCORE + 1 }, (_, index) => index - MAX_SCORE);
/** The share that fills a chart's height. The three have one scale. */
const TALLEST = Math.max(
  ...RULES.map(surveyOf).flatMap((survey) => SCORES.map((score) => shareAt(survey, score))),
);

function usePercent(): (share: number, digits: number) => string {
  const format = useFormatter();
  return (share, digits) =>
    format.number(share, {
      style: 'percent',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
}

export function Odds(): ReactNode {
  const t = useTranslations('guide.odds');
  const percent = usePercent();
  return (
    <>
      <p>{t('text', { deals: surveyOf('classic').deals })}</p>
      <div className={styles.surveys} data-testid="odds">
        {RULES.map((rules) => (
          <RuleSet key={rules} rules={rules} />
        ))}
      </div>
      <p className="soft">{t('legend')}</p>
      <p>
        {t('published', {
          share: percent(PUBLISHED.share, 3),
          margin: percent(PUBLISHED.margin, 3),
        })}
        <code className={styles.command}>{SURVEY_COMMAND}</code>
      </p>
      <ButtonLink href="/solve" prefetch={false} className={styles.solve}>
        {t('solve')}
      </ButtonLink>
    </>
  );
}

function RuleSet({ rules }: { rules: Rules }): ReactNode {
  const t = useTranslations();
  const percent = usePercent();
  const survey = surveyOf(rules);
  const [low, high] = survey.interval;
  const bars = SCORES.map((score) => ({ score, share: shareAt(survey, score) }));
  const tallest = bars.reduce((one, other) => (other.share > one.share ? other : one));
  const summary = { score: formatScore(tallest.score), share: percent(tallest.share, 0) };
  return (
    <div>
      <h3 className="label">{t(`rules.name.${rules}`)}</h3>
      <p className={styles.share}>
        <b className="display">{percent(survey.share, 1)}</b>{' '}
        <span className="soft">
          {t('guide.odds.interval', { low: percent(low, 2), high: percent(high, 2) })}
        </span>
      </p>
      <div className={styles.chart} role="img" aria-label={t('guide.odds.chart', summary)}>
        {bars.map(({ score, share }) => (
          <span
            key={score}
            className={score <= PAR ? styles.won : undefined}
            style={{ height: `${((100 * share) / TALLEST).toFixed(1)}%` }}
            title={`${formatScore(score)} · ${percent(share, 2)}`}
          >
            {score % 5 === 0 && <span>{formatScore(score)}</span>}
          </span>
        ))}
      </div>
    </div>
  );
}

function shareAt({ histogram, deals }: Survey, score: number): number {
  const rows = histogram.filter(
    ({ perfect }) => Math.max(-MAX_SCORE, Math.min(perfect, MAX_SCORE)) === score,
  );
  return rows.reduce((sum, row) => sum + row.deals, 0) / deals;
}
