import { scoreOf } from '@under-par/engine';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useMemo } from 'react';

import type { MenuAction } from '@/features/table/menu-action';

import { dealLink } from './deal-id';
import { useWaitingCount } from './history/hooks';
import { solo } from './solo';
import type { SoloState } from './solo-state';

export type SoloDialog = 'deal' | 'games' | 'statistics';

type Action = 'newDeal' | 'choose' | 'games' | 'statistics' | 'show' | 'review' | 'share';
export type SoloActions = Readonly<Record<Action, MenuAction>> & {
  /** Returns to the daily round. Present only while a hole is being practised. */
  readonly round?: MenuAction;
  /** These two take moves back, so a game without undo has neither. */
  readonly restart?: MenuAction;
  readonly backToBest?: MenuAction;
};

/** The actions of the menu and the scorecard. Memoised, because most moves change none. */
export function useSoloActions(
  { game, shown }: SoloState,
  noUndo: boolean,
  open: (dialog: SoloDialog) => void,
): SoloActions {
  const t = useTranslations();
  const router = useRouter();
  const position = shown ?? game?.attempt.position;
  const best = game?.attempt.best;
  const begun = Boolean(position?.line);
  const played = Boolean(game?.log.length);
  const betterLine = best && position && best.score < scoreOf(position) ? best.line : undefined;
  const day = game?.practice?.day;
  // The link names the deal, or Back could later review a different game.
  const review = game ? dealLink(game, '/review') : '/review';
  const waiting = useWaitingCount(game);
  return useMemo(
    (): SoloActions => ({
      ...(day && {
        round: {
          label: t('solo.backToRound'),
          icon: 'calendar',
          run: () => router.push(`/daily?day=${day}`),
        },
      }),
      newDeal: { label: t('solo.newDeal'), icon: 'plus', run: () => void solo.deal() },
      ...(!noUndo && {
        restart: {
          label: t('table.restart'),
          icon: 'again',
          disabled: !begun,
          run: () => solo.ask({ line: '' }),
        },
      }),
      choose: { label: t('solo.choose'), icon: 'flag', run: () => open('deal') },
      games: { label: t('games.action', { waiting }), icon: 'clock', run: () => open('games') },
      statistics: { label: t('statistics.title'), icon: 'chart', run: () => open('statistics') },
      ...(!noUndo && {
        backToBest: {
          label: t('solo.backToBest'),
          icon: 'star',
          disabled: betterLine === undefined,
          run: () => solo.ask({ line: betterLine ?? '' }),
        },
      }),
      show: { label: t('solo.show'), icon: 'play', run: () => void solo.help.show() },
      review: {
        label: t('solo.review'),
        icon: 'branch',
        disabled: !played,
        run: () => router.push(review),
      },
      share: {
        label: t('solo.share'),
        icon: 'share',
        disabled: !played,
        run: () => router.push(`${review}&share`),
      },
    }),
    [t, router, open, noUndo, begun, played, betterLine, day, review, waiting],
  );
}
