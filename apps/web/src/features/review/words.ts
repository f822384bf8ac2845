import {
  type Deal,
  DRAW,
  formatScore,
  isCleared,
  isStuck,
  type Move,
  type Position,
  rankOf,
} from '@under-par/engine';
import { cardOf } from '@under-par/engine/replay';
import { useTranslations } from 'next-intl';

/** Names a move: "the 6 in column 4", or "a draw". */
export function useMoveName(): (position: Position<Deal>, move: Move) => string {
  const t = useTranslations();
  return (position, move) => {
    const card = cardOf(position, move);
    if (move === DRAW || !card) return t('review.move.draw');
    return t('review.move.play', { column: move, card: t(`card.rank.${rankOf(card)}`) });
  };
}

/** Says what a position can still score, or what it has scored if nothing can follow. */
export function useBestScoreText(): (position: Position, best: number) => string {
  const t = useTranslations('review.prospect');
  return (position, best) =>
    t(isCleared(position) ? 'cleared' : isStuck(position) ? 'stuck' : 'open', {
      score: formatScore(best),
    });
}
