import { type Deal, DRAW, type Move, type Position, rankOf } from '@under-par/engine';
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
