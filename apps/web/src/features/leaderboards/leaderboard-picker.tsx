import { LEADERBOARD_KINDS } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useOwnRooms } from '@/features/race/your-rooms';
import { Segments } from '@/ui/segments';

import { type Choice, leaderboardHref } from './choice';
import styles from './leaderboard-picker.module.css';

const WHOLE_ROUND = 0;

/** Chooses a leaderboard. The choice lives in the address, so that it can be passed on. */
export function LeaderboardPicker({ choice }: { choice: Choice }): ReactNode {
  const t = useTranslations('board.pick');
  const rooms = useOwnRooms();
  const change = (changes: Partial<Choice>): void =>
    history.replaceState(null, '', leaderboardHref({ ...choice, ...changes }));
  return (
    <div className={clsx('paper', styles.picker)}>
      <Segments
        label={t('board')}
        options={LEADERBOARD_KINDS}
        value={choice.kind}
        nameOf={(kind) => t(`kind.${kind}`)}
        onChange={(kind) => change({ kind })}
      />
      {choice.kind === 'day' && (
        <Segments
          label={t('hole')}
          options={[WHOLE_ROUND, 1, 2, 3, 4, 5]}
          value={choice.hole ?? WHOLE_ROUND}
          nameOf={(hole) => (hole === WHOLE_ROUND ? t('round') : String(hole))}
          onChange={(hole) => change({ hole: hole === WHOLE_ROUND ? undefined : hole })}
        />
      )}
      {choice.kind !== 'streaks' && (
        <Segments
          label={t('results')}
          options={['all', 'clean'] as const}
          value={choice.clean ? 'clean' : 'all'}
          nameOf={(option) => t(option)}
          onChange={(option) => change({ clean: option === 'clean' })}
        />
      )}
      {(rooms.length > 0 || choice.room) && (
        <label>
          <span className="label">{t('among')}</span>
          <select
            value={choice.room ?? ''}
            onChange={({ target }) => change({ room: target.value || undefined })}
          >
            <option value="">{t('everyone')}</option>
            {rooms.map(({ code, name }) => (
              <option key={code} value={code} translate="no">
                {name ?? t('room', { code })}
              </option>
            ))}
            {choice.room && !rooms.some(({ code }) => code === choice.room) && (
              <option value={choice.room} translate="no">
                {t('room', { code: choice.room })}
              </option>
            )}
          </select>
        </label>
      )}
    </div>
  );
}
