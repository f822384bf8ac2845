import { type Deal, DRAW, type Move, type Position, rankOf } from '@under-par/engine';
import { cardOf } from '@under-par/engine/replay';
import { useTranslations } from 'next-intl';

import { useCardWords } from '@/features/table/words';

/** Names a move: "column 4 (6)", or "a draw". */
export function useMoveName(): (position: Position<Deal>, move: Move) => string {
  const t = useTranslations('review.move');
  const words = useCardWords();
  return (position, move) => {
    const card = cardOf(position, move);
    if (move === DRAW || !card) return t('draw');
    return t('play', { column: move, card: words.face(rankOf(card)) });
  };
}
