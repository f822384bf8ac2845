'use client';

import { type Deal, formatScore, isCleared, scoreOf } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useDeferredValue, useEffect, useReducer } from 'react';

import { BarTitle } from '@/features/table/bar-title';
import { applyIntent } from '@/features/table/intent';
import { Table } from '@/features/table/table';
import { EMPTY_TABLE } from '@/features/table/table-state';
import { meet } from '@/features/welcome/firsts';
import { ButtonLink } from '@/ui/button';
import { Circled } from '@/ui/circled';

import styles from './first-deal.module.css';
import { LESSON, LESSON_LINE, LESSON_START } from './lesson';

/** A small deal with an explanation before each move. Any legal move may be played. */
export function FirstDeal(): ReactNode {
  const t = useTranslations('firstDeal');
  const [state, ask] = useReducer(applyIntent<Deal>, { position: LESSON_START, future: '' });
  // The server renders no cards, since a tap before hydration would be lost.
  const isLive = useDeferredValue(true, false);
  const { position } = state;
  const onCourse = LESSON_LINE.startsWith(position.line);
  const step = onCourse ? LESSON[position.line.length] : undefined;
  const cleared = isCleared(position);
  // The lesson is not offered again, and its last words have explained par.
  useEffect(() => {
    if (cleared) for (const first of ['lesson', 'par'] as const) meet(first);
  }, [cleared]);

  return (
    <Table
      state={isLive ? { ...state, hinted: step?.move } : EMPTY_TABLE}
      rules={position.rules}
      onIntent={ask}
      title={
        <BarTitle name={t('title')}>
          {step && `${position.line.length + 1}/${LESSON.length}`}
        </BarTitle>
      }
      overlay={
        cleared && (
          <div className={clsx('paper', styles.done)} data-testid="result">
            <Circled>{formatScore(scoreOf(position))}</Circled>
            <h2>{t('done')}</h2>
            <ButtonLink href="/play" look="primary" big>
              {t('play')}
            </ButtonLink>
            <ButtonLink href="/puzzles">{t('puzzles')}</ButtonLink>
          </div>
        )
      }
    >
      <section className={clsx('paper', styles.coach)}>
        <h1>{t('title')}</h1>
        <p role="status" data-testid="coach">
          {cleared
            ? t('say.par', { stock: -scoreOf(position) })
            : t(`say.${step?.say ?? 'astray'}`)}
        </p>
      </section>
    </Table>
  );
}
