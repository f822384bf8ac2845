import { scoreOf } from '@under-par/engine';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useMemo } from 'react';

import type { MenuAction } from '@/features/shell/header';

import { solo } from './solo';
import type { SoloState } from './solo-session';

export type SoloDialog = 'deal' | 'statistics';

type Action =
  'newDeal' | 'restart' | 'choose' | 'statistics' | 'backToBest' | 'show' | 'review' | 'share';
export type SoloActions = Readonly<Record<Action, MenuAction>>;

/** What the menu and the scorecard offer. Most moves leave them as they were. */
export function useSoloActions(
  { game, shown }: SoloState,
  open: (dialog: SoloDialog) => void,
): SoloActions {
  const t = useTranslations();
  const router = useRouter();
  const position = shown ?? game?.attempt.position;
  const best = game?.attempt.best;
  const begun = Boolean(position?.line);
  const played = Boolean(game?.log.length);
  const betterLine = best && position && best.score < scoreOf(position) ? best.line : undefined;
  return useMemo(
    () => ({
      newDeal: { label: t('solo.newDeal'), icon: 'plus', run: () => void solo.deal() },
      restart: {
        label: t('table.restart'),
        icon: 'again',
        disabled: !begun,
        run: () => solo.ask({ line: '' }),
      },
      choose: { label: t('solo.choose'), icon: 'flag', run: () => open('deal') },
      statistics: { label: t('statistics.title'), icon: 'chart', run: () => open('statistics') },
      backToBest: {
        label: t('solo.backToBest'),
        icon: 'star',
        disabled: betterLine === undefined,
        run: () => solo.ask({ line: betterLine ?? '' }),
      },
      show: { label: t('solo.show'), icon: 'play', run: () => void solo.show() },
      review: {
        label: t('solo.review'),
        icon: 'branch',
        disabled: !played,
        run: () => router.push('/review'),
      },
      share: {
        label: t('solo.share'),
        icon: 'share',
        disabled: !played,
        run: () => router.push('/review?share'),
      },
    }),
    [t, router, open, begun, played, betterLine],
  );
}
