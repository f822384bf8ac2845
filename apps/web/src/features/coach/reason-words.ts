import type { Rank } from '@under-par/engine';
import type { Reason } from '@under-par/solver/coach';
import { useTranslations } from 'next-intl';

/** A reason as a sentence about the run that it speaks `for`, or the one that it speaks `against`. */
export function useReasonWords(): (reason: Reason, voice: 'for' | 'against') => string {
  const t = useTranslations();
  const many = (rank: Rank): string => t(`card.ranks.${rank}`);
  return (reason, voice) => {
    const ranks = 'rank' in reason && {
      one: t(`card.rank.${reason.rank}`),
      many: many(reason.rank),
      linkRanks: reason.linkRanks.map(many).join(t('reason.or')),
      link: 'link' in reason ? t(`card.rank.${reason.link}`) : '',
    };
    // A message is chosen by the reason's kind, so it finds each of its arguments.
    return t(`reason.${voice}.${reason.kind}`, { ...reason, ...ranks } as never);
  };
}
