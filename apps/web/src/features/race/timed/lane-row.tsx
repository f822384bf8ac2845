import { formatScore, PAR } from '@under-par/engine';
import { type Exit, type Format, FORMAT_RULES } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { memo } from 'react';

import { useShownName } from '@/features/players/player-name';
import { Score } from '@/features/table/score';
import { Icon } from '@/ui/icon';
import { Track } from '@/ui/track';

import { botName, MarkedName } from '../racer-name';
import styles from './lanes.module.css';
import type { Lane } from './timed-game';

/** Only plain values, so that one racer's move draws no other row again. */
interface Props extends Lane {
  readonly format: Format;
  readonly own: boolean;
  /** The score on the player's own table. Other lanes have none. */
  readonly score: number | undefined;
  /** None while everyone is level. */
  readonly standing: number | undefined;
  readonly shortName: string;
  readonly tag: string | undefined;
  /** Whether a small screen leaves this lane out. */
  readonly hiddenIfSmall: boolean;
}

export const LaneRow = memo(function LaneRow(lane: Props) {
  const { kind, left, format, own, score, standing, tag } = lane;
  const t = useTranslations();
  const shown = useShownName();
  const shortName = kind === 'bot' ? botName(lane.name) : shown(lane.shortName);
  const status = statusOf(lane, format);
  const place = standing && t('room.ordinal', { place: standing });
  const asScore = lane.best <= PAR || FORMAT_RULES[format].writesBestAs === 'score';
  const best = t('room.lane.best', { best: asScore ? formatScore(lane.best) : lane.best });
  const notes = [kind === 'ghost' && t('room.ghost'), best, status && t(`room.lane.${status}`)];
  return (
    <li
      className={clsx(styles.lane, own && styles.own, lane.hiddenIfSmall && styles.hiddenIfSmall)}
      data-left={left}
      data-seq={lane.seq}
      data-status={status}
    >
      <span className={styles.place}>{place ?? '–'}</span>
      <span className={styles.who}>
        <MarkedName name={lane.name} bot={kind === 'bot'} own={own} tag={tag} />
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      <span className={styles.shortName} aria-hidden="true">
        {kind !== 'person' && <Icon name={kind} size={13} />}
        <bdi translate={own ? undefined : 'no'}>{own ? t('player.you') : shortName}</bdi>
        {!own && tag && <small>{tag.slice(0, 3)}</small>}
      </span>
      <b className={styles.left}>
        {score === undefined ? left : <Score score={score}>{left}</Score>}
      </b>
      <span className="spoken">{t('score.cardsLeft', { count: left })}</span>
      <span className={styles.shortBest} aria-hidden="true">
        {own && place && <span>{place} · </span>}
        {best}
      </span>
      <Track
        className={styles.track}
        left={left}
        own={own}
        away={status === 'away' || status === 'resigned' || Boolean(lane.exit)}
      />
    </li>
  );
});

function statusOf(
  lane: Lane,
  format: Format,
): 'cleared' | 'signed' | 'resigned' | 'away' | Exit | undefined {
  if (!lane.final) return lane.away ? 'away' : undefined;
  if (lane.exit) return lane.exit;
  if (FORMAT_RULES[format].stopsBy === 'sign') return 'signed';
  return lane.best <= PAR ? 'cleared' : 'resigned';
}
