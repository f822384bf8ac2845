import { RULES } from '@under-par/engine';
import type { Figure } from '@under-par/solver/blind';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useExpectedText } from '@/features/coach/figures';

import styles from './how-to-play.module.css';
import { BLIND_SURVEY_COMMAND, blindSurveyOf } from './surveys';

const PLAYERS = ['perfect', 'blind', 'longestRun'] as const;

/** How the best play does without seeing the stock, beside perfect play and the longest run. */
export function BlindOdds(): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const expectedText = useExpectedText();
  const percent = (share: number): string => format.number(share, { style: 'percent' });
  const cell = ({ value, interval: [low, high] }: Figure, show: typeof percent): ReactNode => (
    <td>
      <b>{show(value)}</b>{' '}
      <small>{t('guide.blind.interval', { low: show(low), high: show(high) })}</small>
    </td>
  );
  return (
    <>
      <p>{t('guide.blind.text', { deals: blindSurveyOf('classic').deals })}</p>
      <div className={clsx(styles.surveys, styles.blind)} data-testid="blind-odds">
        {RULES.map((rules) => (
          <table key={rules} className={styles.players}>
            <caption className="label">{t(`rules.name.${rules}`)}</caption>
            <thead className="soft">
              <tr>
                <th scope="col">{t('guide.blind.play')}</th>
                <th scope="col">{t('guide.blind.mean')}</th>
                <th scope="col">{t('guide.blind.clears')}</th>
              </tr>
            </thead>
            <tbody>
              {PLAYERS.map((player) => (
                <tr key={player}>
                  <th scope="row">{t(`guide.blind.player.${player}`)}</th>
                  {cell(blindSurveyOf(rules)[player].mean, expectedText)}
                  {cell(blindSurveyOf(rules)[player].clears, percent)}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      <p className="soft">{t('guide.blind.legend')}</p>
      <p>
        {t('guide.blind.earlier')}
        <code className={styles.command}>{BLIND_SURVEY_COMMAND}</code>
      </p>
    </>
  );
}
