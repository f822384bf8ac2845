import { type Deal, formatScore, type Move, type Position } from '@under-par/engine';
import { moveAt, positionAt, positionKey } from '@under-par/engine/replay';
import type { Fork } from '@under-par/solver/review';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Icon } from '@/ui/icon';

import { useMoveName } from '../words';
import styles from './fork-moves.module.css';

interface Props {
  readonly fork: Fork;
  readonly position: Position<Deal>;
  readonly own: Move | undefined;
}

/** How many players made each move at a fork, and the best score that each move allows. */
export function ForkMoves({ fork, position, own }: Props): ReactNode {
  const t = useTranslations();
  const nameOf = useMoveName();
  return (
    <div className={clsx('paper', styles.ways)} aria-live="polite">
      <table data-testid="ways">
        <thead className="label">
          <tr>
            <th scope="col">{t('review.forks.move', { number: fork.line.length + 1 })}</th>
            <th scope="col">{t('review.forks.players')}</th>
            <th scope="col">{t('review.forks.could')}</th>
          </tr>
        </thead>
        <tbody>
          {fork.ways.map(({ move, best, players }) => (
            <tr key={move} className={best === fork.best ? styles.right : undefined}>
              <th scope="row">
                {nameOf(position, move)} {move === own && <em>{t('player.you')}</em>}
              </th>
              <td>
                {t('review.forks.share', { players, share: players / fork.players })}
                <span
                  className={styles.bar}
                  style={{ width: `${(100 * players) / fork.players}%` }}
                />
              </td>
              <td>
                <span className={styles.score}>
                  {formatScore(best)}
                  <Icon name={best === fork.best ? 'check' : 'x'} size={14} />
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The move that a line made in a position, if it reached that position in any order. */
export function ownChoice(position: Position<Deal>, line: string): Move | undefined {
  // Each move adds one card to the pile, so all lines to a position have the same length.
  const moves = position.line.length;
  const met = positionKey(positionAt(position, line.slice(0, moves))) === positionKey(position);
  return met ? moveAt(line, moves) : undefined;
}
