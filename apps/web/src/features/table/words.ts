import {
  type Card,
  DRAW,
  exposedCard,
  followers,
  type Position,
  type Rank,
  rankOf,
  suitOf,
  topCard,
} from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { useMemo } from 'react';

import type { Misplay } from './intent';

interface CardWords {
  /** As printed on the card. */
  readonly face: (rank: Rank) => string;
  /** As read out: "queen of hearts". */
  readonly name: (card: Card) => string;
  /** The ranks that fit the pile, as printed or as read out. Empty if none does. */
  readonly takes: (position: Position, form: 'face' | 'rank') => string;
  readonly misplay: (position: Position, misplay: Misplay) => string;
}

/** Cards in the player's language. */
export function useCardWords(): CardWords {
  const t = useTranslations();
  return useMemo(() => {
    const face = memoize((rank: Rank) => t(`card.face.${rank}`));
    const takes: CardWords['takes'] = (position, form) => {
      const top = topCard(position);
      const ranks = top ? followers(position.rules, rankOf(top)) : [];
      const [lower = '', higher] = ranks.map((rank) => t(`card.${form}.${rank}`));
      return higher === undefined ? lower : t('card.either', { lower, higher });
    };
    return {
      face,
      takes,
      name: memoize((card: Card) =>
        t('card.name', {
          rank: t(`card.rank.${rankOf(card)}`),
          suit: t(`card.suit.${suitOf(card)}`),
        }),
      ),
      misplay(position, { move, code }) {
        if (code === 'cleared') return t('table.misplay.cleared');
        if (move === DRAW) return t('table.misplay.emptyStock');
        const [card, top] = [exposedCard(position, move), topCard(position)];
        if (!card || !top) return t('table.misplay.emptyColumn');
        const ranks = takes(position, 'face');
        if (ranks === '') return t('table.misplay.deadKing');
        const pair = [rankOf(card), rankOf(top)].sort().join('');
        if (pair === 'AK') return t('table.misplay.noWrap');
        return t('table.misplay.notAdjacent', { card: face(rankOf(card)), ranks });
      },
    };
  }, [t]);
}

/** The same few translations are needed at every move, so they are cached. */
function memoize<Key>(translate: (key: Key) => string): (key: Key) => string {
  const cache = new Map<Key, string>();
  return (key) => {
    const words = cache.get(key) ?? translate(key);
    cache.set(key, words);
    return words;
  };
}
