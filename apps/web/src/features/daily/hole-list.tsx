import { formatScore, RULES_OF_LEVEL } from '@under-par/engine';
import type { HoleView, RoundView } from '@under-par/protocol';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { boardHref } from '@/features/boards/choice';
import { usePlacingWords } from '@/features/boards/use-board';
import { ButtonLink } from '@/ui/button';
import { Panel } from '@/ui/panel';

import styles from './hole-list.module.css';
import { holeHref, isPlayable } from './round';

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
  const isOpen = entry?.final === true || round.closesInMs === null;
  const which = <span className="spoken"> ({t('daily.hole', { hole: number })})</span>;
  return (
    <li className={styles.hole}>
      <b className="display">{number}</b>
      <div className={styles.text}>
        <h3>{t(`level.name.${level}`)}</h3>
        <p className="soft">
          {entry
            ? t(entry.final ? 'daily.signed' : 'daily.bestSoFar', {
                best: formatScore(entry.best),
                perfect: formatScore(perfect),
              })
            : t(`rules.line.${RULES_OF_LEVEL[level]}`)}
        </p>
        <p className={styles.links}>
          <Link href={boardHref({ kind: 'day', day, hole: number })} prefetch={false}>
            {entry?.placing ? placingWords(entry.placing) : t('board.leaderboard')}
            {which}
          </Link>
          {isOpen && (
            <Link href={`/replays/forks/${day}/${number}`} prefetch={false}>
              {t('board.forks')}
              {which}
            </Link>
          )}
          {entry?.final && (
            <Link href={`${holeHref(day, number)}/practice`} prefetch={false}>
              {t('daily.practise')}
              {which}
            </Link>
          )}
        </p>
      </div>
      {isPlayable(round, hole) ? (
        <ButtonLink href={holeHref(day, number)} prefetch={false}>
          {t(entry ? 'daily.resume' : 'daily.play')}
          {which}
        </ButtonLink>
      ) : entry ? (
        <ButtonLink href={`/replay/${entry.attemptId}`} prefetch={false}>
          {t('daily.review')}
          {which}
        </ButtonLink>
      ) : (
        isOpen && (
          <ButtonLink href={`${holeHref(day, number)}/practice`} prefetch={false}>
            {t('daily.practise')}
            {which}
          </ButtonLink>
        )
      )}
    </li>
  );
}
