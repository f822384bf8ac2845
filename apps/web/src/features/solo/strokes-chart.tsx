import type { Course } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import {
  type CSSProperties,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from 'react';

import { coachInWorker } from '@/features/coach/coach';
import { toTenth } from '@/features/coach/figures';
import { TipLink } from '@/features/coach/tip-link';
import { useStore } from '@/state/store';

import { recordsOf } from './history/archive';
import { soloHistory } from './history/browser';
import styles from './strokes-chart.module.css';
import { commonestMistake, countedGames, judgedGames, judgeGames } from './strokes-history';

/** A chart is at least this many strokes tall, so that a good run of games looks low. */
const LEAST_TOP = 5;

/** The strokes lost in each of a course's last games, and the commonest kind of mistake. */
export function StrokesChart({ course }: { course: Course }): ReactNode {
  const t = useTranslations('statistics.strokes');
  const rows = useStore(soloHistory.rows);
  const games = useMemo(() => countedGames(recordsOf(rows), course), [rows, course]);
  const known = useStore(judgedGames);
  // The list is a new one at every change of the history, but its games seldom are.
  const ids = games.map(({ id }) => id).join();
  const [failedOn, setFailedOn] = useState<string>();
  const judge = useEffectEvent((signal: AbortSignal) => judgeGames(games, coachInWorker, signal));
  useEffect(() => {
    const work = new AbortController();
    judge(work.signal).catch(() => {
      if (!work.signal.aborted) setFailedOn(ids);
    });
    return () => work.abort();
  }, [ids]);

  const judged = games.flatMap(({ id }) => known.find((game) => game.id === id) ?? []);
  const top = Math.max(LEAST_TOP, ...judged.map(({ lost }) => lost));
  const mean = judged.reduce((sum, { lost }) => sum + lost, 0) / judged.length;
  const commonest = commonestMistake(judged);
  return (
    <section className={styles.strokes} data-testid="strokes">
      <h3 className="label">{t('title')}</h3>
      {judged.length > 0 && (
        <>
          <ol className={styles.chart}>
            {judged.map(({ id, lost }) => (
              <li key={id} style={{ '--share': lost / top } as CSSProperties}>
                {Math.round(lost)}
              </li>
            ))}
          </ol>
          <p>{t('mean', { strokes: toTenth(mean), count: judged.length })}</p>
        </>
      )}
      {commonest && (
        <p>
          {t.rich('commonest', { ...commonest, b: (text) => <b>{text}</b> })}{' '}
          <TipLink tip={commonest.tip} />
        </p>
      )}
      <p className={styles.note} role="status">
        {failedOn === ids
          ? t('failed')
          : judged.length < games.length
            ? t('working', { number: judged.length + 1, count: games.length })
            : t(games.length === 0 ? 'none' : 'note')}
      </p>
    </section>
  );
}
