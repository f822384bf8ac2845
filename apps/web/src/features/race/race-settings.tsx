import { type Level, LEVELS, RULES_OF_LEVEL } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Segments } from '@/ui/segments';
import { formatSeconds } from '@/ui/time';

import styles from './room.module.css';

const CAPS = [120, 180, 300, 600];

export interface Choices {
  readonly level: Level;
  readonly capSeconds: number;
}

interface Props extends Choices {
  readonly onChange: (changes: Partial<Choices>) => void;
}

export function RaceSettings({ level, capSeconds, onChange }: Props): ReactNode {
  const t = useTranslations();
  return (
    <div className={styles.part}>
      <Segments
        label={t('level.label')}
        note={t(`rules.line.${RULES_OF_LEVEL[level]}`)}
        options={LEVELS}
        value={level}
        nameOf={(option) => t(`level.name.${option}`)}
        onChange={(option) => onChange({ level: option })}
      />
      <Segments<number>
        label={t('race.cap')}
        options={[...new Set([...CAPS, capSeconds])].sort((a, b) => a - b)}
        value={capSeconds}
        nameOf={formatSeconds}
        onChange={(option) => onChange({ capSeconds: option })}
      />
    </div>
  );
}

/** The same, for those who do not choose. */
export function RaceSummary({ level, capSeconds }: Choices): ReactNode {
  const t = useTranslations();
  return (
    <div className={styles.part}>
      <p data-testid="race-summary">
        <b>
          {t('race.summary', { level: t(`level.name.${level}`), cap: formatSeconds(capSeconds) })}
        </b>{' '}
        <span className="soft">{t(`rules.line.${RULES_OF_LEVEL[level]}`)}</span>
      </p>
    </div>
  );
}
