import {
  type Card as CardCode,
  formatScore,
  LEVELS,
  PAR,
  rankOf,
  type Rules,
  RULES,
  RULES_OF_LEVEL,
} from '@under-par/engine';
import type { Survey } from '@under-par/solver';
import { TIPS } from '@under-par/solver/coach';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PageFrame } from '@/features/shell/page-frame';
import { Card } from '@/features/table/card';
import { ButtonLink } from '@/ui/button';
import { LevelDots } from '@/ui/level-dots';
import { ScoreMark } from '@/ui/score-mark';

import { BlindOdds } from './blind-odds';
import styles from './how-to-play.module.css';
import { PUBLISHED, SURVEY_COMMAND, surveyOf } from './surveys';

const RUN: readonly CardCode[] = ['5H', '6S', '7D', '6C', '5S', '4D'];
const STEPS = ['deal', 'play', 'draw', 'end'] as const;
const MARKS = [
  ['over', 4],
  ['par', 0],
  ['under', -3],
  ['perfect', -5],
] as const;
const QUESTIONS = [
  'winnable',
  'undo',
  'hints',
  'strokes',
  'race',
  'fair',
  'offline',
  'data',
] as const;

export function HowToPlay(): ReactNode {
  const t = useTranslations();
  const bold = { b: (text: ReactNode) => <b>{text}</b> };
  return (
    <PageFrame title={t('guide.title')} lead={t('guide.lead')} wide>
      <div className={styles.start}>
        <ButtonLink href="/how-to-play/first-deal" look="primary" big icon="play">
          {t('firstDeal.action')}
        </ButtonLink>
      </div>
      <div className={styles.sections}>
        <Section title={t('guide.rules.title')}>
          <ol className={styles.steps}>
            {STEPS.map((step) => (
              <li key={step}>{t.rich(`guide.rules.${step}`, bold)}</li>
            ))}
          </ol>
          <figure>
            <div className={styles.run}>
              {RUN.map((card) => (
                <span key={card}>
                  <Card card={card} face={rankOf(card)} covered={false} index={0} />
                </span>
              ))}
            </div>
            <figcaption className="soft">{t('guide.rules.run')}</figcaption>
          </figure>
        </Section>

        <Section title={t('guide.scoring.title')}>
          <p>{t.rich('guide.scoring.text', bold)}</p>
          <ul className={styles.rows}>
            {MARKS.map(([mark, score]) => (
              <li key={mark}>
                <ScoreMark score={score} perfect={mark === 'perfect'} />
                <span>{t.rich(`guide.scoring.${mark}`, bold)}</span>
              </li>
            ))}
          </ul>
          <p>{t.rich('guide.scoring.clean', bold)}</p>
        </Section>

        <Section title={t('guide.levels.title')}>
          <p>{t('guide.levels.text')}</p>
          <ul className={styles.rows}>
            {LEVELS.map((level) => (
              <li key={level}>
                <LevelDots level={level} />
                <span>
                  <b>{t(`level.name.${level}`)}</b> · {t(`rules.line.${RULES_OF_LEVEL[level]}`)}{' '}
                  <span className="soft">{t(`level.note.${level}`)}</span>
                </span>
              </li>
            ))}
          </ul>
          <p>
            {t('guide.levels.free', {
              rules: RULES.map((rules) => t(`rules.name.${rules}`)).join(', '),
            })}
          </p>
        </Section>

        <Section title={t('guide.tips.title')}>
          <ul className={styles.tips}>
            {TIPS.map((tip) => (
              <li key={tip} id={`tip-${tip}`}>
                <b>{t(`tip.name.${tip}`)}.</b> {t(`guide.tips.${tip}`)}
              </li>
            ))}
          </ul>
        </Section>
      </div>

      <Section title={t('guide.odds.title')}>
        <Odds />
      </Section>

      <Section title={t('guide.blind.title')}>
        <BlindOdds />
      </Section>

      <Section title={t('guide.questions.title')}>
        <div className={styles.questions}>
          {QUESTIONS.map((question) => (
            <div key={question}>
              <h3>{t(`guide.questions.${question}.q`)}</h3>
              <p>{t(`guide.questions.${question}.a`)}</p>
            </div>
          ))}
        </div>
      </Section>
    </PageFrame>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={clsx('paper', styles.section)}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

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

function Odds(): ReactNode {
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
      <ButtonLink href="/solve" className={styles.solve}>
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
