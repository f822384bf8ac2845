import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { useDayName } from '@/ui/days';
import { Icon } from '@/ui/icon';
import { Panel } from '@/ui/panel';
import card from '@/ui/scorecard.module.css';

import styles from './admin.module.css';

const PARTS = ['database', 'sweepers', 'pages', 'redis'] as const;
const COLUMNS = ['players', 'newcomers', 'races'] as const;
/** It counts two weeks of play, so it is asked less often than the queue. */
const REFRESH_MS = 120_000;

/** The site at a glance. */
export function Glance({ inQueue }: { inQueue: number }): ReactNode {
  const t = useTranslations('admin.site');
  const dayName = useDayName();
  const query = useQuery('moderation.site', undefined, { everyMs: REFRESH_MS });
  if (!query.data) return <QueryNote {...query} />;
  const { days, waiting, racing, health } = query.data;
  return (
    <Panel flush title={t('title')}>
      <div className={styles.empty}>
        <ul className={styles.health} data-testid="health">
          {PARTS.filter((part) => health[part] !== null).map((part) => (
            <li key={part} className={clsx(!health[part] && styles.down)}>
              <Icon name={health[part] ? 'check' : 'x'} size={15} />
              {t(`part.${part}`)}{' '}
              <span className={clsx(health[part] && 'spoken')}>
                {t(health[part] ? 'up' : 'down')}
              </span>
            </li>
          ))}
        </ul>
        <p>{t('now', { waiting, racing, inQueue })}</p>
      </div>
      <div className={card.fitted}>
        <table className={clsx(card.scorecard, styles.days)}>
          <thead className="band">
            <tr>
              {(['day', ...COLUMNS] as const).map((column) => (
                <th key={column} scope="col">
                  {t(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {days.map((row) => (
              <tr key={row.day}>
                <th scope="row">{dayName(row.day, 'short')}</th>
                {COLUMNS.map((column) => (
                  <td key={column}>{row[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className={clsx('soft', styles.foot)}>{t('note')}</p>
    </Panel>
  );
}
