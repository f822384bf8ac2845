'use client';

import { act, formatScore, isCleared, scoreOf, startAttempt, unwrap } from '@under-par/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useReducer } from 'react';

import { BarTitle } from '@/features/table/bar-title';
import { type Intent, interpret } from '@/features/table/intent';
import { Table } from '@/features/table/table';
import type { TableState } from '@/features/table/table-state';
import { ButtonLink } from '@/ui/button';
import { Circled } from '@/ui/circled';

import styles from './first-deal.module.css';
import { LESSON, LESSON_LINE, LESSON_START } from './lesson';

type State = TableState & { readonly position: typeof LESSON_START };

function advance(state: State, intent: Intent): State {
  const { position } = state;
  const step = interpret(position, state.future, intent);
  if (!step.ok) return { ...state, misplay: { move: step.move, code: step.code } };
  const attempt = { ...startAttempt(position.rules, position.deal), position };
  return {
    position: unwrap(act(attempt, step.value.actions, 0)).position,
    future: step.value.future,
  };
}

/** A small deal with a word before each move. Any legal move may be played. */
export function FirstDeal(): ReactNode {
  const t = useTranslations('firstDeal');
  const [state, ask] = useReducer(advance, { position: LESSON_START, future: '' });
  const { position } = state;
  const onCourse = LESSON_LINE.startsWith(position.line);
  const step = onCourse ? LESSON[position.line.length] : undefined;
  const cleared = isCleared(position);

  return (
    <Table
      state={{ ...state, hinted: step?.move }}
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
            <ButtonLink href="/play" prefetch={false} look="primary" big>
              {t('play')}
            </ButtonLink>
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
