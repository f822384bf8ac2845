import { LEVELS, RULES_OF_LEVEL } from '@under-par/engine';
import {
  DEFAULT_FORMAT,
  FORMATS,
  MATCH_LENGTHS,
  type MatchLength,
  RACE_TIMES,
  type RaceSettings,
} from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Segments } from '@/ui/segments';
import { Switch } from '@/ui/switch';
import { formatSeconds } from '@/ui/time';

import styles from './room.module.css';

const CAPS = [120, 180, 300, 600];

/** A challenge is one race, so it has no match length. */
export type Settings = Omit<RaceSettings, 'matchLength'> & { readonly matchLength?: MatchLength };

export const FIRST_SETTINGS: Settings = {
  level: 'easy',
  format: DEFAULT_FORMAT,
  capSeconds: RACE_TIMES.defaultCapSeconds,
  undo: true,
};

interface Props {
  readonly settings: Settings;
  readonly onChange: (changes: Partial<RaceSettings>) => void;
}

export function SettingsChooser({ settings, onChange }: Props): ReactNode {
  const t = useTranslations();
  const { level, format, capSeconds, matchLength, undo } = settings;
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
      <Segments
        label={t('room.format.label')}
        note={t(`room.aim.${format}`)}
        options={FORMATS}
        value={format}
        nameOf={(option) => t(`room.format.${option}`)}
        onChange={(option) => onChange({ format: option })}
      />
      <Switch
        label={t('noUndo.name')}
        note={t('noUndo.note')}
        checked={!undo}
        onChange={(isOff) => onChange({ undo: !isOff })}
      />
      <Segments<number>
        label={t('room.cap')}
        options={[...new Set([...CAPS, capSeconds])].sort((a, b) => a - b)}
        value={capSeconds}
        nameOf={formatSeconds}
        onChange={(option) => onChange({ capSeconds: option })}
      />
      {matchLength && (
        <Segments
          label={t('room.match')}
          options={MATCH_LENGTHS}
          value={matchLength}
          nameOf={(count) => t('room.races', { count })}
          onChange={(option) => onChange({ matchLength: option })}
        />
      )}
    </div>
  );
}

/** The same, for those who do not choose. */
export function SettingsSummary(settings: Settings): ReactNode {
  const t = useTranslations();
  const { level, format, capSeconds, undo, matchLength = 1 } = settings;
  const parts = [
    t(`level.name.${level}`),
    t(`room.format.${format}`),
    !undo && t('noUndo.name'),
    formatSeconds(capSeconds),
    matchLength > 1 && t('room.races', { count: matchLength }),
  ];
  return (
    <p data-testid="race-summary">
      <b>{parts.filter(Boolean).join(' · ')}</b>
      <br />
      <span className="soft">
        {t(`room.aim.${format}`)}. {t(`rules.line.${RULES_OF_LEVEL[level]}`)}{' '}
        {!undo && t('noUndo.note')}
      </span>
    </p>
  );
}
