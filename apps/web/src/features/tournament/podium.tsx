import { formatPlace, type TournamentNews } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PlayerName } from '@/features/players/player-name';

import styles from './podium.module.css';
import { usePoints } from './words';

const STEPS = 3;

/** The first three of a tournament that has ended, or why it has none. */
export function Podium({ tournament }: { tournament: TournamentNews }): ReactNode {
  const t = useTranslations();
  const pointsOf = usePoints();
  const placed = tournament.rows.filter(({ played, place }) => played > 0 && place <= STEPS);
  const top = placed.slice(0, STEPS);
  if (tournament.cancelled) return <h2>{t('tournament.step.cancelled')}</h2>;
  if (top.length === 0) return <h2>{t('tournament.step.nobody')}</h2>;
  return (
    <>
      <h2 className="spoken">{t('tournament.step.final')}</h2>
      <ol className={styles.podium} data-testid="podium">
        {top.map((row) => (
          <li key={row.playerId} data-place={row.place}>
            <PlayerName name={row.name} />
            <span className={styles.block}>
              <b className={clsx('display', styles.place)}>{formatPlace(row, t('common.tie'))}</b>{' '}
              {pointsOf(row.points)}
            </span>
          </li>
        ))}
      </ol>
      {placed.length > STEPS && <p className="soft">{t('tournament.step.shared')}</p>}
    </>
  );
}
