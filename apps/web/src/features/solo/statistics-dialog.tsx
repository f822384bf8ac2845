import { formatScore, PAR } from '@under-par/engine';
import { COURSES, type SoloTotals } from '@under-par/protocol';
import { useFormatter, useTranslations } from 'next-intl';
import { type CSSProperties, type ReactNode, useState } from 'react';

import { Dialog } from '@/ui/dialog';
import { Segments } from '@/ui/segments';

import type { Mode } from './deal-id';
import { useTotals } from './history/hooks';
import { bestOf, courseOf } from './statistics';
import styles from './statistics-dialog.module.css';
import { StorageNote } from './storage-note';
import { StrokesChart } from './strokes-chart';

/** The histogram's bars, each from its lowest score to its highest. */
const BARS = [
  [-16, -9],
  [-8, -7],
  [-6, -5],
  [-4, -3],
  [-2, -1],
  [0, 0],
  [1, 4],
  [5, 9],
  [10, 35],
] as const;

export function StatisticsDialog({
  mode,
  onClose,
}: {
  mode: Mode;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const [course, setCourse] = useState(courseOf(mode));
  const totals = useTotals(course);
  const best = bestOf(totals);
  const figures = [
    ['played', totals.played],
    ['won', totals.won],
    [
      'winRate',
      totals.played > 0 ? format.number(totals.won / totals.played, { style: 'percent' }) : '–',
    ],
    ['best', best === undefined ? '–' : formatScore(best)],
    ['cleanWins', totals.cleanWins],
    ['perfects', totals.perfects],
    ['streak', totals.streak],
    ['longestStreak', totals.longestStreak],
  ] as const;

  return (
    <Dialog title={t('statistics.title')} onClose={onClose}>
      <Segments
        label={t('level.label')}
        options={COURSES}
        value={course}
        nameOf={(option) => (option === 'free' ? t('statistics.free') : t(`level.name.${option}`))}
        onChange={setCourse}
      />
      <dl className={styles.figures}>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{t(`statistics.${name}`)}</dt>
            <dd data-testid={`statistic-${name}`}>{value}</dd>
          </div>
        ))}
      </dl>
      <StrokesChart course={course} />
      <Histogram scores={totals.scores} />
      <p className={styles.note}>{t('statistics.note')}</p>
      <StorageNote className={styles.note} />
    </Dialog>
  );
}

function Histogram({ scores }: Pick<SoloTotals, 'scores'>): ReactNode {
  const t = useTranslations('statistics');
  const bars = BARS.map(([from, to]) => ({
    from,
    to,
    deals: Object.entries(scores)
      .filter(([score]) => from <= Number(score) && Number(score) <= to)
      .reduce((sum, [, deals]) => sum + deals, 0),
  }));
  const tallest = Math.max(1, ...bars.map(({ deals }) => deals));
  return (
    <table className={styles.histogram}>
      <caption className="label">{t('histogram')}</caption>
      <tbody>
        {bars.map(({ from, to, deals }) => (
          <tr key={from} data-won={to <= PAR ? '' : undefined}>
            <th scope="row">
              {from === to
                ? formatScore(from)
                : t('range', { from: formatScore(from), to: formatScore(to) })}
            </th>
            <td style={{ '--share': deals / tallest } as CSSProperties}>{deals}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
