import { parseRank, type Position, type Rank, rankOf, RANKS, unseenCards } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffectEvent, useLayoutEffect, useState } from 'react';

import { useCardWords } from '@/features/table/words';
import { Dialog } from '@/ui/dialog';

import { RankKeys } from './rank-keys';

interface Props {
  readonly position: Position;
  readonly onDrawn: (rank: Rank) => void;
  readonly onClose: () => void;
}

/** Asks which of the unseen cards a draw turned up. */
export function DrawnDialog({ position, onDrawn, onClose }: Props): ReactNode {
  const t = useTranslations();
  const { face } = useCardWords();
  const [refused, setRefused] = useState<Rank>();
  const unseen = unseenCards(position.deal).map(rankOf);
  const choose = (rank: Rank): void => (unseen.includes(rank) ? onDrawn(rank) : setRefused(rank));

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // A 1 may begin a 10, so it is no ace here.
    const key = { 0: 'T', 1: '' }[event.key] ?? event.key.toUpperCase();
    const rank = RANKS.find((other) => face(other) === key) ?? parseRank(key);
    if (!rank) return;
    // The table would take a digit for a column.
    event.stopImmediatePropagation();
    choose(rank);
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener, { capture: true });
    return () => removeEventListener('keydown', listener, { capture: true });
  }, []);

  return (
    <Dialog title={t('solve.faceDown.which')} onClose={onClose}>
      <RankKeys
        left={(rank) => unseen.filter((other) => other === rank).length}
        isEnabled={(rank) => unseen.includes(rank)}
        onPress={choose}
      />
      <p role="status" className={refused ? undefined : 'soft'}>
        {refused
          ? t('solve.faceDown.noneLeft', { ranks: t(`card.ranks.${refused}`) })
          : t('solve.faceDown.dots')}
      </p>
    </Dialog>
  );
}
