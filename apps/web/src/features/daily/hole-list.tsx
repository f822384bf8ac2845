import { formatScore, RULES_OF_LEVEL } from '@under-par/engine';
import type { HoleView, RoundView } from '@under-par/protocol';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { leaderboardHref, usePlacingWords } from '@/features/leaderboards/use-leaderboard';
import { ButtonLink } from '@/ui/button';
import { Panel } from '@/ui/panel';

import styles from './hole-list.module.css';
import { holeHref, isOpen, isPlayable, isUnplayed, minutesLeft, practiceHref } from './round';

/** How each hole stands, and all that can be done with it. */
export function HoleList({ round }: { round: RoundView }): ReactNode {
  const t = useTranslations('daily');
  return (
    <Panel flush title={t('holes')}>
      <ol>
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
  const { day } = round;
  const { hole: number, level, perfect, entry } = hole;
  const played = isUnplayed(hole) ? null : entry;
  const which = <span className="spoken"> ({t('daily.hole', { hole: number })})</span>;

  function standing(): string {
    if (played) {
      const scores = { best: formatScore(played.best), perfect: formatScore(perfect) };
      if (!played.final) return t('daily.bestSoFar', scores);
      return t(played.expired ? 'daily.expired' : 'daily.signed', scores);
    }
    if (day === round.today) return t(`rules.line.${RULES_OF_LEVEL[level]}`);
    return isOpen(round, hole)
      ? t('daily.unplayed', { perfect: formatScore(perfect) })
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
      {way && (
        <ButtonLink href={way.href}>
          {way.label}
          {which}
        </ButtonLink>
      )}
    </li>
  );
}
