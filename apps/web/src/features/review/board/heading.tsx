import { formatScore } from '@under-par/engine';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useShownName } from '@/features/players/shown-name';
import { modeNameKey } from '@/features/solo/mode-name';

import { describeOccasion } from '../occasion';
import type { Subject } from '../subject';

/** Whose replay it is, and its result. */
export function Heading({ subject, score }: { subject: Subject; score: number }): ReactNode {
  const t = useTranslations('review');
  const shownName = useShownName();
  return (
    <>
      {subject.from === 'server' ? (
        <Link href={`/players/${subject.view.playerId}`} prefetch={false}>
          <bdi translate="no">{shownName(subject.view.name)}</bdi>
        </Link>
      ) : subject.from === 'file' && subject.name ? (
        <bdi translate="no">{subject.name}</bdi>
      ) : (
        <span>{t(subject.from === 'solo' ? 'yourGame' : 'pasted')}</span>
      )}
      {` · ${formatScore(score)}`}
    </>
  );
}

/** What was played. */
export function Subheading(props: { subject: Subject; perfect: number | undefined }): ReactNode {
  const { subject, perfect } = props;
  const t = useTranslations();
  const dealId = subject.from === 'solo' ? subject.dealId : undefined;
  return [
    subject.from === 'server'
      ? describeOccasion(t, subject.view)
      : t(modeNameKey(dealId?.mode ?? subject.replay.rules)),
    dealId && t('solo.deal', { number: String(dealId.number) }),
    subject.from === 'server' && subject.view.bot && t('review.bot'),
    perfect !== undefined && t('review.perfect', { score: formatScore(perfect) }),
  ]
    .filter(Boolean)
    .join(' · ');
}
