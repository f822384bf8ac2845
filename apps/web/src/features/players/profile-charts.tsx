import type { ProfileView } from '@under-par/protocol';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { totalsOf } from '@/features/daily/round';
import { useDayName } from '@/ui/days';
import { Panel } from '@/ui/panel';

import styles from './profile-charts.module.css';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [288, 120, 26, 12];

/** Strokes off perfect for each hole, round by round. It compares rounds of any length. */
export function FormChart({ rounds }: Pick<ProfileView, 'rounds'>): ReactNode {
  const t = useTranslations('profile.form');
  const format = useFormatter();
  const nameOf = useDayName();
  const values = rounds.toReversed().map(({ day, card }) => {
    const { holes, score, perfect } = totalsOf(card.filter((result) => result !== null));
    return { day: nameOf(day, 'short'), off: (score - perfect) / holes };
  });
  const worst = Math.ceil(Math.max(4, ...values.map(({ off }) => off)) / 2) * 2;
  const y = (off: number): number => MARGIN + (off / worst) * (HEIGHT - 2 * MARGIN);
  const points = values.map(({ day, off }, index) => ({
    x: LEFT + ((index + 0.5) / values.length) * (WIDTH - LEFT),
    y: y(off),
    label: `${day}: ${format.number(off, { maximumFractionDigits: 1 })}`,
  }));
  return (
    <Panel title={t('title')}>
      <svg
        className={styles.form}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={points.map(({ label }) => label).join('; ')}
      >
        {[0, worst / 2, worst].map((off) => (
          <g key={off}>
            <text x={LEFT - 6} y={y(off) + 4}>
              {off}
            </text>
            <line x1={LEFT} x2={WIDTH} y1={y(off)} y2={y(off)} />
          </g>
        ))}
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
        {points.map(({ x, y, label }) => (
          <circle key={label} cx={x} cy={y} r={3.5}>
            <title>{label}</title>
          </circle>
        ))}
      </svg>
      <p className={styles.note}>{t('note', { count: values.length })}</p>
    </Panel>
  );
}

export function LevelChart({ levels }: Pick<ProfileView, 'levels'>): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t('profile.levels.title')}>
      {levels.map(({ level, played, cleared, perfects }) => (
        <div key={level} className={styles.level}>
          <b>{t(`level.name.${level}`)}</b>{' '}
          <span className={styles.note}>
            {t('profile.levels.record', { played, cleared, perfects })}
          </span>
          <span className={styles.bar}>
            <i style={{ width: `${(100 * perfects) / (played || 1)}%` }} />
            <i style={{ width: `${(100 * (cleared - perfects)) / (played || 1)}%` }} />
          </span>
        </div>
      ))}
    </Panel>
  );
}
