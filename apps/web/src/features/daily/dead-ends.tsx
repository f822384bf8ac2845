import type { HoleView, RoundView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { type Problem, useProblemWords } from '@/api/problem';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { ButtonLink } from '@/ui/button';
import { useDayName } from '@/ui/days';

import {
  holeHref,
  isOpen,
  isPlayable,
  isUnplayed,
  minutesLeft,
  practiceHref,
  roundHref,
} from './round';

/** A hole that cannot be played, or not yet practised: says why, and links to what is open. */
export function ClosedHole({ round, hole }: { round: RoundView; hole: HoleView }): ReactNode {
  const t = useTranslations();
  const nameOf = useDayName();
  const { day, today } = round;
  const number = hole.hole;

  function explain(): { why: string; way?: { href: string; label: string } } {
    if (isPlayable(round, hole)) {
      const label = t(hole.entry ? 'roundCard.resume' : 'roundCard.play', { hole: number });
      return { why: t('daily.closed.unsigned'), way: { href: holeHref(day, number), label } };
    }
    if (!isOpen(round, hole)) {
      return { why: t('daily.closed.closing', { minutes: minutesLeft(round) }) };
    }
    return {
      why: t(isUnplayed(hole) ? 'daily.closed.unplayed' : 'daily.closed.over'),
      way: { href: practiceHref(day, number), label: t('daily.practise') },
    };
  }
  const { why, way } = explain();

  return (
    <PageFrame kicker={nameOf(day, 'long')} title={t('daily.hole', { hole: number })} lead={why}>
      {day < today && (
        <ButtonLink href={roundHref(today)} big look="primary" icon="flag">
          {t('daily.toToday')}
        </ButtonLink>
      )}
      {way && (
        <ButtonLink href={way.href} big look={day < today ? 'plain' : 'primary'}>
          {way.label}
        </ButtonLink>
      )}
      <ButtonLink href={roundHref(day)} big>
        {t(day < today ? 'daily.toThatDay' : 'daily.table.card')}
      </ButtonLink>
    </PageFrame>
  );
}

/** A day or a hole that the server refused, with the way to today's. */
export function NoRound({ problem }: { problem: Problem }): ReactNode {
  const t = useTranslations('daily');
  const wordsFor = useProblemWords();
  return (
    <DeadEnd title={t('noRound')} lead={wordsFor(problem)}>
      <ButtonLink href="/daily" big look="primary" icon="flag">
        {t('toToday')}
      </ButtonLink>
    </DeadEnd>
  );
}
