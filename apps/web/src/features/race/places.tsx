import { formatScore, PAR } from '@under-par/engine';
import { formatPlace, type Outcome, type RaceFormat } from '@under-par/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Score } from '@/features/table/score';
import { Meaning } from '@/features/welcome/meaning';
import { ButtonLink } from '@/ui/button';
import { Circled } from '@/ui/circled';
import { ScoreMark } from '@/ui/score-mark';
import { Sentence } from '@/ui/sentence';
import { formatSeconds } from '@/ui/time';

import { RacerName, useNameIn } from './names';
import styles from './results.module.css';

interface Row extends Outcome {
  readonly playerId: string;
  readonly name: string;
  readonly bot?: boolean;
  readonly place: number | null;
  readonly replayId: string | null;
  /** Shown under the name. */
  readonly note?: ReactNode;
}

interface Props {
  /** In order of place. */
  readonly rows: readonly Row[];
  readonly format: RaceFormat;
  readonly perfect: number | null;
  readonly playerId: string | undefined;
}

/** A place as a scorecard writes it: 2, or T2 if it is shared. */
export function usePlaceName(): (row: Pick<Row, 'place'>, rows: readonly (typeof row)[]) => string {
  const t = useTranslations('common');
  return (row, rows) =>
    formatPlace({ place: row.place ?? 0, tied: sharesPlace(row, rows) }, t('tie'));
}

/** How the player did, if they took part. `score` is that of their last position. */
export function OwnResult({
  rows,
  perfect,
  playerId,
  score,
}: Props & { score?: number }): ReactNode {
  const t = useTranslations();
  const own = rows.find((row) => row.playerId === playerId);
  if (!own || perfect === null) return null;
  const cleared = own.best <= PAR;
  const standing = { place: own.place ?? 0, all: rows.length };
  return (
    <div className={styles.summary} data-testid={cleared ? 'result' : undefined} role="status">
      <Circled twice={own.best === perfect}>
        <Score score={score ?? own.best}>{formatScore(own.best)}</Score>
      </Circled>
      <div>
        <h2>
          {t(sharesPlace(own, rows) ? 'room.results.yourTie' : 'room.results.yourPlace', standing)}
        </h2>
        <p>
          {cleared
            ? t('room.results.clearedIn', { time: formatSeconds(own.timeMs / 1000) })
            : t('room.results.bestLeft', { count: own.best })}
        </p>
        <p className="soft">{t('score.offPerfect', { strokes: own.best - perfect })}</p>
        <Meaning of="perfect" />
      </div>
    </div>
  );
}

/** The places of a race or a challenge, each with its replay. */
export function Places({ rows, format, perfect, playerId }: Props): ReactNode {
  const t = useTranslations('room.results');
  const nameIn = useNameIn();
  const placeName = usePlaceName();
  return (
    <>
      <table className={styles.places} data-testid="places">
        <thead className="band">
          <tr>
            <th scope="col">
              <span className="spoken">{t('columns.place')}</span>
            </th>
            {(['racer', 'time', 'score'] as const).map((column) => (
              <th key={column} scope="col" className="label">
                {t(`columns.${column}`)}
              </th>
            ))}
            <th scope="col">
              <span className="spoken">{t('columns.replay')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.playerId} className={clsx(row.playerId === playerId && styles.own)}>
              <td>{placeName(row, rows)}</td>
              <th scope="row">
                {row.bot ? (
                  <RacerName racer={row} among={rows} playerId={playerId} />
                ) : (
                  <Link href={`/players/${row.playerId}`} prefetch={false} className={styles.name}>
                    <RacerName racer={row} among={rows} playerId={playerId} />
                  </Link>
                )}
                {row.note && <small className={styles.note}>{row.note}</small>}
              </th>
              <td>{row.timeMs > 0 ? formatSeconds(row.timeMs / 1000) : '–'}</td>
              <td>
                <ScoreMark score={row.best} perfect={row.best === perfect} />
              </td>
              <td>
                {row.replayId && (
                  <ButtonLink href={`/replay/${row.replayId}`} look="bare" icon="play" iconOnly>
                    <Sentence>{t('replayOf', { name: nameIn(rows, row) })}</Sentence>
                  </ButtonLink>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.rule}>{t(`rule.${format}`)}</p>
    </>
  );
}

export function sharesPlace(row: { place: number | null }, rows: readonly (typeof row)[]): boolean {
  return rows.some((other) => other !== row && other.place === row.place);
}
