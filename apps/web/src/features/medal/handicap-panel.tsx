import { type HandicapView, MEDAL_RULES } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useDayName } from '@/ui/days';
import { Panel } from '@/ui/panel';
import { TrendChart } from '@/ui/trend-chart';

import { useHundredths } from './medal';
import styles from './medal.module.css';

export function HandicapPanel({ handicap, trend }: HandicapView): ReactNode {
  const t = useTranslations('medal.handicap');
  const nameOf = useDayName();
  const hundredths = useHundredths();
  const { fewest, best, last } = MEDAL_RULES.handicap;
  const points = trend
    .toReversed()
    .flatMap(({ day, handicap: value }) =>
      value === null ? [] : { value, label: `${nameOf(day, 'short')}: ${hundredths(value)}` },
    );
  const worst = Math.ceil(Math.max(2, ...points.map(({ value }) => value)) / 2) * 2;
  return (
    <Panel title={t('name')}>
      <p className={clsx('display', styles.figure)} data-testid="handicap">
        {handicap === null ? '–' : hundredths(handicap)}
      </p>
      {points.length > 0 && <TrendChart points={points} top={0} bottom={worst} />}
      <p className="soft">
        {handicap === null
          ? t('soon', { count: fewest - trend.length })
          : t('note', { best, last })}
      </p>
    </Panel>
  );
}
