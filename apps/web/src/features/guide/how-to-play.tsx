import { type Card as CardCode, LEVELS, rankOf, RULES, RULES_OF_LEVEL } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PageFrame } from '@/features/shell/page-frame';
import { Card } from '@/features/table/card';
import { ButtonLink } from '@/ui/button';
import { LevelDots } from '@/ui/level-dots';
import { ScoreMark } from '@/ui/score-mark';

import styles from './how-to-play.module.css';
import { Odds } from './odds';

const RUN: readonly CardCode[] = ['5H', '6S', '7D', '6C', '5S', '4D'];
const STEPS = ['deal', 'play', 'draw', 'end'] as const;
const MARKS = [
  ['over', 4],
  ['par', 0],
  ['under', -3],
  ['perfect', -5],
] as const;
const TIPS = ['look', 'runs', 'ends', 'count', 'level', 'draw'] as const;
const QUESTIONS = ['winnable', 'undo', 'hints', 'race', 'fair', 'offline', 'data'] as const;

export function HowToPlay(): ReactNode {
  const t = useTranslations();
  const bold = { b: (text: ReactNode) => <b>{text}</b> };
  return (
    <PageFrame title={t('guide.title')} lead={t('guide.lead')} wide>
      <div className={styles.start}>
        <ButtonLink href="/how-to-play/first-deal" prefetch={false} look="primary" big icon="play">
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
              <li key={tip}>{t.rich(`guide.tips.${tip}`, bold)}</li>
            ))}
          </ul>
        </Section>
      </div>

      <Section title={t('guide.odds.title')}>
        <Odds />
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
