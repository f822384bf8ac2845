import { formatScore, RULES_OF_LEVEL } from '@under-par/engine';
import type { HoleView, RoundView } from '@under-par/protocol';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { leaderboardHref, usePlacingWords } from '@/features/leaderboards/use-leaderboard';
import { Meaning } from '@/features/welcome/meaning';
import { ButtonLink } from '@/ui/button';
import { Panel } from '@/ui/panel';
import { ScoreMark } from '@/ui/score-mark';

import styles from './hole-list.module.css';
import { useMeasure } from './measure';
import { holeHref, isOpen, isPlayable, isUnplayed, minutesLeft, practiceHref } from './round';

/** The round's scorecard: how each hole stands, and all that can be done with it. */
export function HoleList({ round }: { round: RoundView }): ReactNode {
  const t = useTranslations('daily');
  return (
    <Panel flush title={t('holes')}>
      <div className={styles.words}>
        <Meaning of="perfect" />
      </div>
      <ol data-testid="round-card">
        {round.holes.map((hole) => (
          <Hole key={hole.hole} round={round} hole={hole} />
        ))}
      </ol>
    </Panel>
  );
}

function Hole({ round, hole }: { round: RoundView; hole: HoleView }): ReactNode {
  const t = useTranslations();
  const placingWords = usePlacingWords();
  const measureOf = useMeasure();
  const { day } = round;
  const { hole: number, level, perfect, entry } = hole;
  const played = isUnplayed(hole) ? null : entry;
  const which = <span className="spoken"> ({t('daily.hole', { hole: number })})</span>;

  function standing(): string {
    if (played)
      return t(
        played.final ? (played.expired ? 'daily.expired' : 'daily.signed') : 'daily.bestSoFar',
        { best: formatScore(played.best) },
      );
    if (day === round.today) return t(`rules.line.${RULES_OF_LEVEL[level]}`);
    return isOpen(round, hole)
      ? t('daily.unplayed')
      : t('daily.practiceIn', { minutes: minutesLeft(round) });
  }

  function mainWay(): { href: string; label: string } | undefined {
    if (isPlayable(round, hole)) {
      return { href: holeHref(day, number), label: t(entry ? 'daily.resume' : 'daily.play') };
    }
    if (played) return { href: `/replay/${played.attemptId}`, label: t('daily.review') };
    if (!isOpen(round, hole)) return undefined;
    return { href: practiceHref(day, number), label: t('daily.practise') };
  }
  const way = mainWay();

  return (
    <li className={styles.hole}>
      <b className="display">{number}</b>
      <div className={styles.text}>
        <h3>{t(`level.name.${level}`)}</h3>
        <p className="soft">{standing()}</p>
        <p className="soft">{measureOf(hole)}</p>
        <p className={styles.links}>
          <Link href={leaderboardHref({ kind: 'day', day, hole: number })} prefetch={false}>
            {entry?.placing ? placingWords(entry.placing) : t('leaderboard.name')}
            {which}
          </Link>
          {isOpen(round, hole) && (
            <Link href={`/replays/forks/${day}/${number}`} prefetch={false}>
              {t('leaderboard.forks')}
              {which}
            </Link>
          )}
          {played?.final && (
            <Link href={practiceHref(day, number)} prefetch={false}>
              {t('daily.practise')}
              {which}
            </Link>
          )}
        </p>
      </div>
      {typeof entry?.posted === 'number' && (
        <ScoreMark score={entry.posted} perfect={entry.posted === perfect} />
      )}
      {way && (
        <ButtonLink href={way.href}>
          {way.label}
          {which}
        </ButtonLink>
      )}
    </li>
  );
}
